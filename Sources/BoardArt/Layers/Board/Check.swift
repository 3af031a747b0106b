import Drawing
import Storyboards

extension LayerID {
  /// A red glow under a king in check.
  public static let check: LayerID = LayerID("check", "a red glow under a king in check")
}

extension Layer {
  static let check: Layer = Layer(
    id: .check, refresh: .eachBeat
  ) { context in
    guard let rect = context.beat.check.map(context.board.rect) else { return [] }
    return [Item(context.art.glow, x: rect.x, y: rect.y)]
  }

  static func glowArt(edge: Int) -> Art {
    let size = Double(edge)
    let stops = [
      GlowStop(radius: 0, Color(0xFF0000)), GlowStop(radius: 0.2 * size, Color(0xE70000)),
      GlowStop(radius: 0.629 * size, Color(0xE70000, opacity: 0)),
    ]
    return Art(
      width: edge, height: edge, isShared: true, [.glow(centre: Point(repeating: size / 2), stops: stops)])
  }
}

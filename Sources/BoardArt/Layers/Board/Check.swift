import Drawing

extension Layer {
  static let check: Layer = Layer(
    name: "check", summary: "a red glow under a king in check", refresh: .eachBeat
  ) { scene in
    guard let rect = scene.beat.check.map(scene.board.rect) else { return [] }
    return [Item(scene.props.glow, x: rect.x, y: rect.y)]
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

import Drawing
import Storyboards

extension LayerID {
  /// A tint on the last move's squares.
  public static let lastMove: LayerID = LayerID("last-move", "a tint on the last move's squares")
}

extension Layer {
  static let lastMove: Layer = Layer(
    id: .lastMove, refresh: .eachBeat
  ) {
    context in
    var items: [Item] = []
    items.reserveCapacity(2)
    for square in context.beat.lastMove {
      let tint = context.isInSideLine ? context.theme.shownSideLine : context.art.lastMove(on: square)
      let rect = context.board.rect(of: square)
      if context.storyboard.heat?[square] == nil {
        items.append(Item(tint, in: rect))
      } else {
        // A tint would falsify the square's value.
        items += frame(inside: rect, width: max(rect.width / 14, 1), color: tint.opacity(1))
      }
    }
    return items
  }
}

extension Layer {
  /// Marks a side line as one, in the colour of its highlights.
  static let variationFrame: Layer = Layer(
    hasContent: { $0.hasSideLines }, refresh: .eachBeat
  ) { context in
    guard context.isInSideLine else { return [] }
    return frame(
      inside: context.board.bounds, width: max(Int(context.board.square / 18), 2), color: context.style.accent
    )
  }
}

extension LayerContext {
  fileprivate var isInSideLine: Bool { storyboard.isInSideLine(frame.beat) }
}

extension LayerID {
  /// A red glow under a king in check.
  public static let check: LayerID = LayerID("check", "a red glow under a king in check")
}

extension Layer {
  static let check: Layer = Layer(
    id: .check, refresh: .eachBeat
  ) { context in
    context.beat.check.map { [context.art.checkItem(on: $0)] } ?? []
  }

  static func glowArt(edge: Int, colors: (centre: Color, rim: Color)) -> Art {
    let size = Double(edge)
    let stops = [
      GlowStop(radius: 0, colors.centre), GlowStop(radius: 0.2 * size, colors.rim),
      GlowStop(radius: 0.629 * size, colors.rim.opacity(0)),
    ]
    return Art(
      width: edge, height: edge, isShared: true, [.glow(centre: Point(repeating: size / 2), stops: stops)])
  }
}

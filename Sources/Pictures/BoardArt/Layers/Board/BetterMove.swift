import ChessCore
import Drawing
import Libc
import Storyboards

extension LayerID {
  /// A dashed arrow for the move that a review finds better than the last.
  public static let betterMove: LayerID = LayerID(
    "better-move", "a dashed arrow for the move that a review finds better than the last")
}

extension Layer {
  /// Every other arrow is solid, so this one is not taken for a move to come, in black and white either.
  static let betterMove: Layer = Layer(
    id: .betterMove, hasContent: { $0.beats.contains { $0.betterMove != nil } }, refresh: .eachBeat
  ) { context in
    guard let move = context.beat.betterMove else { return [] }
    let (from, to) = (context.board.rect(of: move.from), context.board.rect(of: move.to))
    let bounds = from.union(to)
    let arrow = DashedArrow(
      from: from.centre - bounds.origin, to: to.centre - bounds.origin, square: context.board.square)
    return [
      Item(
        Art(width: bounds.width, height: bounds.height, arrow.commands), x: bounds.x, y: bounds.y,
        opacity: 0.92)
    ]
  }
}

/// Green with a white rim, which stands out on any board. Without a length it is a ring. Lengths are in pixels.
private struct DashedArrow {
  private static let color: Color = Color(0x1F9A3C)

  let from: Point
  let to: Point
  let square: Double

  var commands: [Command] {
    let shapes = (from == to ? ring : arrow).map { Path.polygon($0) }
    return shapes.map { .stroke($0, .white, width: max(square * 0.05, 1)) }
      + shapes.map { .fill($0, Self.color) }
  }

  private var arrow: [[Point]] {
    let along = (to - from) / (to - from).length
    let across = along.perpendicular * square
    let tip = to + along * square * 0.1
    let base = tip - along * square * 0.38
    let length = (base - from).length - square * 0.12
    let count = max(Int((length / (square * 0.29)).rounded()), 2)
    let step = along * length / Double(count)
    let dashes = (1...count).map { index -> [Point] in
      let start = base - step * Double(index)
      let end = start + step * 0.62
      return [start + across * 0.08, end + across * 0.08, end - across * 0.08, start - across * 0.08]
    }
    return dashes + [[tip, base + across * 0.24, base - across * 0.24]]
  }

  private var ring: [[Point]] {
    (0..<8).map { dash in
      let rays = (0...4).map { (Double(dash) + Double($0) * 0.16) * .pi / 4 }.map {
        Point(sin($0), cos($0)) * square
      }
      return rays.map { to + $0 * 0.45 } + rays.reversed().map { to + $0 * 0.34 }
    }
  }
}

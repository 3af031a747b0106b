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
    id: .betterMove,
    hasContent: { story in story.beats.indices.contains { story.beats[$0].review?.better != nil } },
    refresh: .eachBeat
  ) { context in
    guard let move = context.beat.betterMove else { return [] }
    let board = context.board
    let marking = Marking(from: move.from, to: move.to)
    let bounds = board.bounds(of: marking)
    let centres = ArrowCourse.centres(of: marking, on: board, knights: context.painter.look.knightArrows)
    let arrow = DashedArrow(points: centres.map { $0 - bounds.origin }, square: board.square)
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

  /// The tail, the corner if it is bent, and the tip.
  let points: [Point]
  let square: Double

  private var to: Point { points[points.count - 1] }

  var commands: [Command] {
    let shapes = (points[0] == to ? ring : arrow).map { Path.polygon($0) }
    return shapes.map { .stroke($0, .white, width: max(square * 0.05, 1)) }
      + shapes.map { .fill($0, Self.color) }
  }

  private var arrow: [[Point]] {
    let corner = points[points.count - 2]
    let along = (to - corner) / (to - corner).length
    let tip = to + along * square * 0.1
    let base = tip - along * square * 0.38
    let wing = along.perpendicular * square * 0.24
    let ends = points.dropLast() + [base]
    return zip(ends, ends.dropFirst()).flatMap(dashes) + [[tip, base + wing, base - wing]]
  }

  private func dashes(from start: Point, to end: Point) -> [[Point]] {
    let along = (end - start) / (end - start).length
    let across = along.perpendicular * square * 0.08
    let length = (end - start).length - square * 0.12
    let count = max(Int((length / (square * 0.29)).rounded()), 2)
    let step = along * length / Double(count)
    return (1...count).map { index in
      let first = end - step * Double(index)
      let last = first + step * 0.62
      return [first + across, last + across, last - across, first - across]
    }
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

import ChessCore
import Drawing
import Storyboards

extension LayerID {
  /// Arrows and lines from the file, the settings and an engine.
  public static let arrows: LayerID = LayerID(
    "arrows", "arrows and lines from the file, from the options and from an engine")
  /// The last move as an arrow, which reads without colour.
  public static let lastMoveArrow: LayerID = LayerID(
    "last-move-arrow", "the last move as an arrow, which reads without colour")
}

extension Layer {
  static let arrows: Layer = Layer(
    id: .arrows, hasContent: { $0.hasMarkings(where: \.isStroke) }, refresh: .eachBeat
  ) { $0.items(of: $0.markings.filter(\.isStroke)) }

  /// Dark with a light rim, and it stops short of the piece that has moved. A dropped piece gets a ring.
  static let lastMoveArrow: Layer = Layer(
    id: .lastMoveArrow, isOn: .off, hasContent: { $0.beats.contains { !$0.lastMove.isEmpty } },
    refresh: .eachBeat
  ) { context in
    guard let from = context.beat.lastMove.first, let to = context.beat.lastMove.last else { return [] }
    var arrow = Marking(from: from, to: to, style: Marking.Style(Color(0x1E1D1B)))
    guard arrow.isArrow else { return context.items(of: [arrow]) }
    arrow.size = 0.11
    let bounds = context.board.bounds(of: arrow)
    let course = ArrowCourse(
      arrow, on: context.board, knights: context.painter.look.knightArrows, margin: 0.33)
    return [Item(in: bounds, course.commands(from: bounds.origin, rim: max(context.board.square * 0.03, 1)))]
  }
}

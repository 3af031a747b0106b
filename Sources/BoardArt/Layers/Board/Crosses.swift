import Drawing
import Storyboards

extension Layer {
  /// web-boardimage's way to point at squares.
  static let crosses: Layer = Layer(
    hasContent: { $0.beats.contains { !$0.crosses.isEmpty } }, refresh: .eachBeat
  ) { context in
    context.beat.crosses.map { square in
      let rect = context.board.rect(of: square)
      let near = rect.size * 0.28
      let far = rect.size * 0.72
      let cross = Path.line([near, far]) + .line([Point(far.x, near.y), Point(near.x, far.y)])
      let edge = context.board.square
      return Item(
        in: rect, isShared: true,
        [.stroke(cross, .white, width: edge * 0.15), .stroke(cross, .black, width: edge * 0.09)])
    }
  }
}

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
    context.beat.lastMove.map { square in
      guard context.beat.variation != nil else { return context.art.lastMoveItem(on: square) }
      return Item(Color(0x3FA9FF, opacity: 0.55), in: context.board.rect(of: square))
    }
  }
}

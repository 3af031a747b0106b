import Drawing

extension Layer {
  static let lastMove: Layer = Layer(
    name: "last-move", summary: "a tint on the last move's squares", refresh: .eachBeat
  ) {
    scene in
    scene.beat.lastMove.map { square in
      guard scene.beat.variation != nil else { return scene.props.lastMoveItem(on: square) }
      return Item(Color(0x3FA9FF, opacity: 0.55), in: scene.board.rect(of: square))
    }
  }
}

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

  /// Marks a side line as one, in the colour of its highlights.
  static let variationFrame: Layer = Layer(
    hasContent: { $0.beats.contains { $0.variation != nil } }, refresh: .eachBeat
  ) { scene in
    guard scene.beat.variation != nil else { return [] }
    return frame(
      inside: scene.board.bounds, width: max(Int(scene.board.square / 18), 2), color: scene.style.accent)
  }
}

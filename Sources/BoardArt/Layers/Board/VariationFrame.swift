import Drawing

extension Layer {
  /// Marks a side line as one, in the colour of its highlights.
  static let variationFrame: Layer = Layer(
    hasContent: { $0.beats.contains { $0.variation != nil } }, refresh: .eachBeat
  ) { scene in
    guard scene.beat.variation != nil else { return [] }
    return frame(
      inside: scene.board.bounds, width: max(Int(scene.board.square / 18), 2), color: scene.style.accent)
  }
}

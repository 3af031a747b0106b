import Drawing

extension Layer {
  /// web-boardimage's way to point at squares.
  static let crosses: Layer = Layer(
    hasContent: { $0.beats.contains { !$0.crosses.isEmpty } }, refresh: .eachBeat
  ) { scene in
    scene.beat.crosses.map { square in
      let rect = scene.board.rect(of: square)
      let (near, far) = (rect.size * 0.28, rect.size * 0.72)
      let cross = Path.line([near, far]) + .line([Point(far.x, near.y), Point(near.x, far.y)])
      let edge = scene.board.square
      return Item(
        in: rect, isShared: true,
        [.stroke(cross, .white, width: edge * 0.15), .stroke(cross, .black, width: edge * 0.09)])
    }
  }
}

import ChessCore
import Drawing

extension Layer {
  /// A disc in the mover's colour, in the corner of the board on the mover's side.
  static let turn: Layer = Layer(
    name: "turn", summary: "a marker for the side to move", isOn: .off, refresh: .eachBeat
  ) {
    scene in
    let (side, bounds) = (scene.beat.position.turn, scene.board.bounds)
    let size = max(Int(scene.board.square * 0.34), 5)
    let y = side == scene.board.orientation ? bounds.bottom - size : bounds.y
    let rect = Rect(x: bounds.right - size, y: y, width: size, height: size)
    return [Item(in: rect, isShared: true, side.disc(at: rect.local.centre, radius: Double(size) * 0.44))]
  }
}

extension Side {
  /// A disc in this side's colour whose rim shows on any background.
  func disc(at centre: Point, radius: Double) -> [Command] {
    [
      .fill(.circle(centre, radius: radius), self == .white ? Color(0x5A5752) : Color(0xB9B6B0)),
      .fill(
        .circle(centre, radius: radius - max(radius * 0.15, 0.8)), self == .white ? .white : Color(0x111111)),
    ]
  }
}

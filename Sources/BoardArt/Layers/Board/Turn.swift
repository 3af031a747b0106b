import ChessCore
import Drawing
import Storyboards

extension LayerID {
  /// A marker for the side to move.
  public static let turn: LayerID = LayerID("turn", "a marker for the side to move")
}

extension Layer {
  /// A disc in the mover's colour, in the corner of the board on the mover's side.
  static let turn: Layer = Layer(
    id: .turn, isOn: .off, refresh: .eachBeat
  ) {
    [turnMarker(of: $0.beat.sideToMove, on: $0.board)]
  }

  static func turnMarker(of side: Side, on board: BoardGeometry) -> Item {
    let size = max(Int(board.square * 0.34), 5)
    let y = side == board.orientation ? board.bounds.bottom - size : board.bounds.y
    let rect = Rect(x: board.bounds.right - size, y: y, width: size, height: size)
    return Item(in: rect, isShared: true, side.disc(at: rect.local.centre, radius: Double(size) * 0.44))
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

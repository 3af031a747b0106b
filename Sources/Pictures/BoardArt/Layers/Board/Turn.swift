import ChessCore
import Drawing
import Storyboards

extension LayerID {
  /// A marker for the side to move.
  public static let turn: LayerID = LayerID("turn", "a marker for the side to move")
}

extension Layer {
  /// A disc in the mover's colour, always in the board's lower right corner. A border has it at the mover's end,
  /// as printed diagrams do.
  static let turn: Layer = Layer(id: .turn, isOn: .off, refresh: .eachBeat) { context in
    let side = context.beat.sideToMove
    let board = context.board
    let border = context.layout.border
    guard border > 0 else {
      return board.square(column: 7, row: 7).map { [turnMarker(of: side, on: $0, of: board)] } ?? []
    }
    let y = side == board.orientation ? board.bounds.bottom - border : board.bounds.y
    return [turnMarker(of: side, in: Rect(x: board.bounds.right, y: y, width: border, height: border))]
  }

  /// In the corner that the coordinates leave free.
  static func turnMarker(of side: Side, on square: Square, of board: BoardGeometry) -> Item {
    let size = max(Int(board.square * 0.42), 6)
    let corner = board.rect(of: square)
    let rect = Rect(x: corner.right - size, y: corner.bottom - size, width: size, height: size)
    // Rings of both colours set it off from a piece's foot.
    let (own, other) = side == .white ? (Color.white, Color(0x111111)) : (Color(0x111111), .white)
    let rings = zip([0.48, 0.42, 0.33], [own, other, own]).map {
      Command.fill(.circle(rect.local.centre, radius: Double(size) * $0), $1)
    }
    return Item(in: rect, isShared: true, rings)
  }

  private static func turnMarker(of side: Side, in rect: Rect) -> Item {
    Item(in: rect, isShared: true, side.disc(at: rect.local.centre, radius: Double(rect.width) * 0.44))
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

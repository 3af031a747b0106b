/// Everything that a FEN says. Any arrangement is a setup, diagrams without kings included.
public struct Setup: Hashable, Sendable {
  /// The pieces on the board.
  public var board: Board
  /// The side to move.
  public var turn: Side
  /// The rooks that may still castle.
  public var castlingRooks: Bitboard = .empty
  /// The square that a pawn has just passed over.
  public var enPassant: Square?
  /// Plies since the last capture or pawn move.
  public var halfmoveClock: Int = 0
  /// The number of the move about to be played.
  public var moveNumber: Int = 1
  /// Crazyhouse: the pieces in hand.
  public var pockets: Pockets?
  /// Crazyhouse: the pieces that turn back into pawns when captured.
  public var promoted: Bitboard = .empty
  /// Three-check: the checks that each side has yet to give.
  public var remainingChecks: BySide<UInt8>?

  /// A setup without castling rights or history.
  public init(board: Board = Board(), turn: Side = .white) {
    self.board = board
    self.turn = turn
  }
}

/// The pieces that Crazyhouse players hold in hand.
public struct Pockets: Hashable, Sendable {
  private var counts: SIMD16<UInt8> = .zero

  /// Two empty pockets.
  public init() {}

  /// How many of this piece its side holds, up to 255.
  public subscript(piece: Piece) -> Int {
    get { Int(counts[piece.index]) }
    set { counts[piece.index] = UInt8(clamping: newValue) }
  }

  /// Whether both pockets are empty.
  public var isEmpty: Bool { counts == .zero }
}

/// A move, as `Position` generates and plays it.
public enum Move: Hashable, Sendable {
  /// A piece goes to an empty square or captures on its destination.
  case normal(from: Square, to: Square, promotion: Piece.Kind? = nil)
  /// A pawn captures the pawn beside it.
  case enPassant(from: Square, to: Square)
  /// Castling, given by where king and rook start, which covers Chess960.
  case castle(king: Square, rook: Square)
  /// A piece from the pocket is put on the board.
  case drop(Piece.Kind, to: Square)
  /// A pass, as annotators use to show a threat.
  case null

  /// Where the piece starts: the king when castling, nil for a drop or a pass.
  public var origin: Square? {
    switch self {
    case .normal(let from, _, _), .enPassant(let from, _), .castle(let from, _): from
    case .drop, .null: nil
    }
  }

  /// Where the piece lands: the king when castling, nil for a pass.
  public var destination: Square? {
    switch self {
    case .normal(_, let to, _), .enPassant(_, let to), .drop(_, let to): to
    case .castle(let king, let rook): Wing(king: king, rook: rook).landing(beside: king).king
    case .null: nil
    }
  }

  /// The square of the piece that this move takes on `board`.
  @inline(__always) package func capturedSquare(on board: Board) -> Square? {
    switch self {
    case .normal(_, let to, _): board.occupied.contains(to) ? to : nil
    case .enPassant(let from, let to): to.onRank(from.rank)
    case .castle, .drop, .null: nil
    }
  }
}

/// The side of the board that a king castles to.
package enum Wing: Sendable {
  case kingside
  case queenside

  init(king: Square, rook: Square) { self = rook.file > king.file ? .kingside : .queenside }

  func landing(beside king: Square) -> (king: Square, rook: Square) {
    self == .kingside ? (king.onFile(6), king.onFile(5)) : (king.onFile(2), king.onFile(3))
  }
}

/// One thing that a move did to one identified piece.
public enum Change: Hashable, Sendable {
  /// The piece went to another square.
  case moved(PieceID, from: Square, to: Square)
  /// The piece was captured or blown up.
  case removed(PieceID, Piece, from: Square)
  /// The piece was dropped on the board.
  case added(PieceID, Piece, on: Square)
  /// The pawn became another piece.
  case promoted(PieceID, to: Piece.Kind)
}

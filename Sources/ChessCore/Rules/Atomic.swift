/// A capture blows up the captor and every piece but pawns around it. Blowing up the other king wins.
enum Atomic: Rules {
  static func problem(in position: Position) -> PositionError? {
    // The side to move may have just lost its king, and then checks no longer count.
    guard position.board.king(of: position.turn) != nil else { return nil }
    return problem(in: position, kings: BySide { _ in 1...1 })
  }

  /// Kings that touch are safe: taking one would blow up the other.
  static func isUnsafe(_ square: Square, for side: Side, on board: Board, occupied: Bitboard) -> Bool {
    guard let other = board.king(of: side.opponent), !Attacks.king(on: other).contains(square) else {
      return false
    }
    return Standard.isUnsafe(square, for: side, on: board, occupied: occupied)
  }

  static func permits(_ move: Move, in position: Position) -> Bool {
    var board = position.board
    board.apply(move, by: position.turn)
    board.clear(blast(of: move, on: position.board))
    return board.king(of: position.turn) != nil && !isAttacked(kingOf: position.turn, on: board)
  }

  static func finish(_ move: Move, from before: Setup, into after: inout Setup) {
    after.board.clear(blast(of: move, on: before.board))
    after.castlingRooks = after.usableCastlingRooks
  }

  static func ending(of position: Position) -> Status? {
    Side.allCases.first { position.board.king(of: $0) == nil }.map { .variantEnd(winner: $0.opponent) }
  }

  /// A lone knight, bishop or rook cannot get at a bare king.
  static func isDead(_ position: Position) -> Bool {
    let board = position.board
    return (board.occupied - board.kings).count <= 1 && (board.queens | board.pawns).isEmpty
  }

  private static func blast(of move: Move, on board: Board) -> Bitboard {
    guard move.capturedSquare(on: board) != nil, let centre = move.destination else { return .empty }
    return Attacks.king(on: centre) - board.pawns | Bitboard(centre)
  }
}

/// The first king on the eighth rank wins, and no move may give check.
enum RacingKings: Rules {
  static var startFEN: String { "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1" }

  static func prepare(_ setup: inout Setup) { setup.castlingRooks = .empty }

  static func permits(_ move: Move, in position: Position) -> Bool {
    var board = position.board
    board.apply(move, by: position.turn)
    return !isAttacked(kingOf: .white, on: board) && !isAttacked(kingOf: .black, on: board)
  }

  /// Black moves second, so it draws by arriving right after White.
  static func ending(of position: Position) -> Status? {
    let board = position.board
    let goal = Bitboard.rank(7)
    switch (!(board.kings & board.white & goal).isEmpty, !(board.kings & board.black & goal).isEmpty) {
    case (false, false): return nil
    case (true, true): return .variantEnd(winner: nil)
    case (false, true): return .variantEnd(winner: .black)
    case (true, false):
      guard position.turn == .black, let king = board.king(of: .black) else {
        return .variantEnd(winner: .white)
      }
      let canFollow = (Attacks.king(on: king) & goal - board.black - board.kings).contains {
        permits(.normal(from: king, to: $0), in: position)
      }
      return canFollow ? nil : .variantEnd(winner: .white)
    }
  }

  static func isDead(_ position: Position) -> Bool { false }
}

/// A king that reaches one of the four central squares wins.
enum KingOfTheHill: Rules {
  static func ending(of position: Position) -> Status? {
    let hill = (Bitboard.file(3) | .file(4)) & (Bitboard.rank(3) | .rank(4))
    return (position.board.kings & hill).first.map { .variantEnd(winner: position.board[$0]?.side) }
  }

  static func isDead(_ position: Position) -> Bool { false }
}

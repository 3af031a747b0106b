extension Position {
  /// Plays the move that everyday SAN names, such as `e4`, `exd5` or `Raxd1+`, found by looking back from its
  /// destination. This reads most of any database.
  ///
  /// Nil leaves the word to `move(matching:)`: castling, promotion, en passant, other notations, variants
  /// with rules of their own, and every fault.
  package mutating func playEverydayMove(in text: [UInt8], at word: Range<Int>) -> Move? {
    guard let move = everydayMove(in: text, at: word) else { return nil }
    advance(by: move)
    return move
  }

  @inline(__always) private func everydayMove(in text: [UInt8], at word: Range<Int>) -> Move? {
    let own = board.squares(of: turn)
    guard variant.hasStandardMoves, word.count >= 2, let king = (board.kings & own).only else { return nil }
    let sign = text[word.upperBound - 1]
    let end = word.upperBound - (sign == UInt8(ascii: "+") || sign == UInt8(ascii: "#") ? 1 : 0)
    guard end - word.lowerBound >= 2, let to = Square(file: text[end - 2].file, rank: text[end - 1].rank),
      !(own | board.kings).contains(to)
    else { return nil }

    let head = word.lowerBound..<end - 2
    let origins =
      text[word.lowerBound] >= UInt8(ascii: "a")
      ? pawns(reaching: to, in: text, at: head) : pieces(reaching: to, in: text, at: head)
    var legal = Bitboard.empty
    for from in origins & own {
      let occupied = board.occupied - Bitboard(from) | Bitboard(to)
      let attackers = board.attackers(of: from == king ? to : king, by: turn.opponent, occupied: occupied)
      if (attackers - Bitboard(to)).isEmpty { legal |= Bitboard(from) }
    }
    return legal.only.map { .normal(from: $0, to: to) }
  }

  /// - Parameter head: What stands before the destination: nothing, or a file and an `x`.
  @inline(__always) private func pawns(reaching to: Square, in text: [UInt8], at head: Range<Int>) -> Bitboard
  {
    guard !Bitboard.backRanks.contains(to), board.occupied.contains(to) != head.isEmpty else { return .empty }
    if head.isEmpty {
      let step = turn == .white ? 8 : -8
      let behind = Square(wrapping: to.index - step)
      let isDouble = !board.occupied.contains(behind) && to.rank == (turn == .white ? 3 : 4)
      return board.pawns & Bitboard(isDouble ? Square(wrapping: behind.index - step) : behind)
    }
    let file = text[head.lowerBound].file
    guard head.count == 2, file < 8, text[head.lowerBound + 1] == UInt8(ascii: "x") else { return .empty }
    return board.pawns & Attacks.pawn(turn.opponent, on: to) & .file(file)
  }

  /// - Parameter head: A piece's letter, then perhaps a file or a rank, then perhaps an `x`.
  @inline(__always) private func pieces(reaching to: Square, in text: [UInt8], at head: Range<Int>)
    -> Bitboard
  {
    guard let start = head.first, let kind = Piece.Kind(asciiLetter: text[start]), kind != .pawn
    else { return .empty }
    let origins = board.squares(of: kind) & Attacks.of(Piece(turn, kind), on: to, occupied: board.occupied)
    let length = head.count - (text[head.upperBound - 1] == UInt8(ascii: "x") ? 1 : 0)
    guard length == 2 else { return length == 1 ? origins : .empty }
    let file = text[start + 1].file
    let rank = text[start + 1].rank
    return origins & (file < 8 ? .file(file) : rank < 8 ? .rank(rank) : .empty)
  }
}

extension UInt8 {
  /// Below 8 only for a file's letter.
  fileprivate var file: Int { Int(self &- UInt8(ascii: "a")) }
  /// Below 8 only for a rank's digit.
  fileprivate var rank: Int { Int(self &- UInt8(ascii: "1")) }
}

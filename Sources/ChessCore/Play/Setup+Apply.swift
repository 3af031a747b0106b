extension Setup {
  /// The largest halfmove clock or move number that is read.
  static let counterLimit: Int = 1_000_000

  /// Does what a move does in every variant, without asking whether it is legal.
  mutating func apply(_ move: Move) {
    let mover = turn
    let isPawnMove = move.origin.map { board.pawns.contains($0) } ?? false
    halfmoveClock = isPawnMove || move.capturedSquare(on: board) != nil ? 0 : halfmoveClock + 1
    enPassant = nil
    switch move {
    case .normal(let from, let to, _):
      if isPawnMove, abs(to.rank - from.rank) == 2, from.rank != mover.homeRank {
        enPassant = from.onRank((from.rank + to.rank) / 2)
      }
      if board.kings.contains(from) { castlingRooks -= .rank(mover.homeRank) }
      castlingRooks -= Bitboard(from) | Bitboard(to)
    case .castle:
      castlingRooks -= .rank(mover.homeRank)
    case .enPassant, .drop, .null:
      break
    }
    board.apply(move, by: mover)
    if mover == .black { moveNumber += 1 }
    turn = mover.opponent
  }

  /// The castling rights that have their rook and king at home, one a wing at most.
  var usableCastlingRooks: Bitboard {
    var usable = Bitboard.empty
    for side in [Side.white, .black] {
      guard let king = board.king(of: side), king.rank == side.homeRank else { continue }
      let rooks = castlingRooks & board.squares(of: Piece(side, .rook)) & .rank(side.homeRank)
      if let rook = rooks.first, rook.file < king.file { usable |= Bitboard(rook) }
      if let rook = rooks.last, rook.file > king.file { usable |= Bitboard(rook) }
    }
    return usable
  }
}

extension Board {
  @inline(__always) mutating func apply(_ move: Move, by side: Side) {
    switch move {
    case .normal(let from, let to, let promotion):
      shift(from: from, to: to)
      if let promotion { self[to] = Piece(side, promotion) }
    case .enPassant(let from, let to):
      clear(Bitboard(from) | Bitboard(to.onRank(from.rank)))
      self[to] = Piece(side, .pawn)
    case .castle(let king, let rook):
      let landing = Wing(king: king, rook: rook).landing(beside: king)
      clear(Bitboard(king) | Bitboard(rook))
      self[landing.king] = Piece(side, .king)
      self[landing.rook] = Piece(side, .rook)
    case .drop(let kind, let to):
      self[to] = Piece(side, kind)
    case .null:
      break
    }
  }
}

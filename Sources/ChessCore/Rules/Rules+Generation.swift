extension Rules {
  /// Visits the legal moves of the pieces on the board.
  static func visitBoardMoves(in position: Position, matching filter: MoveFilter, _ visit: (Move) -> Void) {
    guard ending(of: position) == nil else { return }
    let board = position.board
    let side = position.turn
    let own = board.squares(of: side)
    // Only Antichess and lessons let a king be taken. Elsewhere a diagram that offers one must not lose it.
    let takesKings = position.variant == .antichess || position.isLesson
    let targets = filter.targets - own - (takesKings ? .empty : board.kings)
    func offer(_ move: Move) { if permits(move, in: position) { visit(move) } }

    for from in own & filter.origins - board.pawns {
      guard let kind = board.kind(on: from) else { continue }
      for to in Attacks.of(Piece(side, kind), on: from, occupied: board.occupied) & targets {
        offer(.normal(from: from, to: to))
      }
    }
    for from in own & filter.origins & board.pawns {
      let attacks = Attacks.pawn(side, on: from)
      for to in (attacks & board.occupied | advances(from: from, of: side, on: board)) & targets {
        if to.rank == side.opponent.homeRank {
          for kind in promotions { offer(.normal(from: from, to: to, promotion: kind)) }
        } else {
          offer(.normal(from: from, to: to))
        }
      }
      if let to = position.setup.enPassant, (attacks & targets).contains(to) {
        offer(.enPassant(from: from, to: to))
      }
    }
    guard let king = board.king(of: side), filter.origins.contains(king) else { return }
    for rook in position.setup.castlingRooks & own & filter.targets
    where canCastle(king: king, rook: rook, of: side, on: board) {
      offer(.castle(king: king, rook: rook))
    }
  }

  static func isAttacked(kingOf side: Side, on board: Board) -> Bool {
    board.king(of: side).map { isUnsafe($0, for: side, on: board, occupied: board.occupied) } ?? false
  }

  private static func advances(from square: Square, of side: Side, on board: Board) -> Bitboard {
    func step(_ squares: Bitboard) -> Bitboard {
      Bitboard(bits: side == .white ? squares.bits &<< 8 : squares.bits &>> 8) - board.occupied
    }
    let single = step(Bitboard(square))
    return doubleStepRanks(of: side).contains(square) ? single | step(single) : single
  }

  /// Whether the way is free and safe. The king's landing square is left to `permits`, which sees the
  /// rook in its new place.
  private static func canCastle(king: Square, rook: Square, of side: Side, on board: Board) -> Bool {
    let landing = Wing(king: king, rook: rook).landing(beside: king)
    let withoutKing = board.occupied - Bitboard(king)
    let kingPath = Bitboard.span(king, landing.king)
    guard ((kingPath | .span(rook, landing.rook)) & withoutKing - Bitboard(rook)).isEmpty else {
      return false
    }
    return !(kingPath - Bitboard(landing.king) | Bitboard(king)).contains {
      isUnsafe($0, for: side, on: board, occupied: withoutKing)
    }
  }
}

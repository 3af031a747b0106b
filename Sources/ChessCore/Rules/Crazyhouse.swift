/// Captured pieces change sides and may be dropped back on the board.
enum Crazyhouse: Rules {
  static func prepare(_ setup: inout Setup) {
    setup.pockets = setup.pockets ?? Pockets()
    setup.promoted = setup.promoted & setup.board.occupied
  }

  static func visitLegalMoves(in position: Position, matching filter: MoveFilter, _ visit: (Move) -> Void) {
    visitBoardMoves(in: position, matching: filter, visit)
    guard filter.drops, let pockets = position.setup.pockets else { return }
    let free = filter.targets - position.board.occupied
    for kind in Piece.Kind.allCases where kind != .king && pockets[Piece(position.turn, kind)] > 0 {
      for to in kind == .pawn ? free - .backRanks : free where permits(.drop(kind, to: to), in: position) {
        visit(.drop(kind, to: to))
      }
    }
  }

  static func finish(_ move: Move, from before: Setup, into after: inout Setup) {
    if let square = move.capturedSquare(on: before.board), let kind = before.board.kind(on: square) {
      after.pockets?[Piece(before.turn, before.promoted.contains(square) ? .pawn : kind)] += 1
      after.promoted -= Bitboard(square)
    }
    switch move {
    case .drop(let kind, _):
      after.pockets?[Piece(before.turn, kind)] -= 1
    case .normal(let from, let to, let promotion) where promotion != nil || before.promoted.contains(from):
      after.promoted = after.promoted - Bitboard(from) | Bitboard(to)
    default:
      break
    }
  }

  static func isDead(_ position: Position) -> Bool {
    position.setup.pockets?.isEmpty != false && position.board.occupied == position.board.kings
  }
}

/// A lesson, not a game: no king is ever in check, a side may move again and again, and nothing ends it.
enum FreeMoves: Rules {
  static func needsKing(_ side: Side) -> Bool { false }

  static func problem(in position: Position) -> PositionError? { nil }

  static func isUnsafe(_ square: Square, for side: Side, on board: Board, occupied: Bitboard) -> Bool {
    false
  }

  static func permits(_ move: Move, in position: Position) -> Bool { true }

  /// A side that is alone on the board keeps the move.
  static func finish(_ move: Move, from before: Setup, into after: inout Setup) {
    guard after.board.squares(of: after.turn).isEmpty else { return }
    after.turn = before.turn
    after.moveNumber = before.moveNumber + 1
  }
}

extension Position {
  /// Whether its moves are free, so that nothing is to be said of check, turns or a result.
  package var isLesson: Bool { variant == .freeMoves }

  /// The same pieces in a lesson, with any side to move.
  package func asLesson(turn: Side? = nil, moveNumber: Int? = nil) -> Position {
    var setup = setup
    setup.turn = turn ?? setup.turn
    setup.moveNumber = moveNumber ?? setup.moveNumber
    return Position(diagram: setup, variant: .freeMoves)
  }

  /// In a lesson, a move that names both its squares is played whether or not its piece moves like that.
  func freeMove(matching pattern: MovePattern) -> Move? {
    guard isLesson, case .board(let kind, let origins, let targets, let promotion) = pattern,
      let from = origins.only, let to = targets.only, from != to, let piece = board[from], piece.side == turn,
      kind ?? piece.kind == piece.kind, promotion == nil || piece.kind == .pawn
    else { return nil }
    return .normal(from: from, to: to, promotion: promotion)
  }

  func allowsFreely(_ move: Move) -> Bool {
    guard case .normal(let from, let to, let promotion) = move else { return false }
    return freeMove(
      matching: .board(nil, origins: Bitboard(from), targets: Bitboard(to), promotion: promotion))
      != nil
  }
}

extension Snapshot {
  /// In a lesson: the same, with another side to move.
  package func handed(to side: Side, moveNumber: Int) -> Snapshot {
    Snapshot(position: position.asLesson(turn: side, moveNumber: moveNumber), lineup: lineup)
  }
}

extension Ply {
  /// In a lesson: the same move, after which another side is to move.
  package func handed(to side: Side, moveNumber: Int) -> Ply {
    Ply(move: move, changes: changes, after: after.handed(to: side, moveNumber: moveNumber))
  }
}

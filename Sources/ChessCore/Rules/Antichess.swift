/// Capturing is compulsory, the king is an ordinary piece, and the side that cannot move wins.
enum Antichess: Rules {
  static var promotions: [Piece.Kind] { Standard.promotions + [.king] }

  static func prepare(_ setup: inout Setup) { setup.castlingRooks = .empty }

  static func needsKing(_ side: Side) -> Bool { false }

  static func problem(in position: Position) -> PositionError? {
    problem(in: position, kings: BySide { _ in 0...64 })
  }

  static func visitLegalMoves(in position: Position, matching filter: MoveFilter, _ visit: (Move) -> Void) {
    func captures(_ move: Move) -> Bool { move.capturedSquare(on: position.board) != nil }
    var mustCapture = false
    visitBoardMoves(in: position, matching: MoveFilter()) { mustCapture = mustCapture || captures($0) }
    visitBoardMoves(in: position, matching: filter) { if !mustCapture || captures($0) { visit($0) } }
  }

  static func isUnsafe(_ square: Square, for side: Side, on board: Board, occupied: Bitboard) -> Bool {
    false
  }

  static func stalemate(of side: Side) -> Status { .variantEnd(winner: side) }

  /// Bishops on opposite colours never meet.
  static func isDead(_ position: Position) -> Bool {
    let board = position.board
    let onLight = board.occupied & .lightSquares
    return board.occupied == board.bishops && (onLight == board.white || onLight == board.black)
  }
}

extension Position {
  /// Giveaway and Suicide are Antichess in which a side castles, if its setup gives it the right.
  package init(giveaway setup: Setup) {
    self.init(diagram: setup, variant: .antichess)
    self.setup.castlingRooks = setup.usableCastlingRooks
  }
}

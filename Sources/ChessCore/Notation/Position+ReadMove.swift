extension Position {
  /// The legal move written in SAN (`Nf3`), long algebraic notation (`Ng1-f3`) or UCI (`g1f3`).
  /// - Throws: `MoveError` unless exactly one legal move fits.
  public func move(_ notation: some StringProtocol) throws(MoveError) -> Move {
    var text = Array(notation.utf8)[...]
    while let last = text.last, "+#!?".utf8.contains(last) { text.removeLast() }
    guard let pattern = MovePattern(text) else { throw .unreadable }
    return try move(matching: pattern)
  }

  package func move(matching pattern: MovePattern) throws(MoveError) -> Move {
    var found: Move?
    var count = 0
    visitMoves(matching: pattern) {
      found = $0
      count += 1
    }
    if let found, count == 1 { return found }
    if count > 1 {
      var names: [String] = []
      visitMoves(matching: pattern) { names.append(san(of: $0)) }
      throw .ambiguous(names.sorted())
    }
    if let move = freeMove(matching: pattern) { return move }
    if case .board(let kind, let origins, let targets, nil) = pattern {
      visitMoves(matching: .board(kind, origins: origins, targets: targets, promotion: .queen)) { found = $0 }
      if found != nil { throw .missingPromotion }
    }
    throw hasLegalMove || isLesson ? .illegal : .gameOver
  }

  private func visitMoves(matching pattern: MovePattern, _ visit: (Move) -> Void) {
    switch pattern {
    case .board(let kind, let origins, let targets, let promotion):
      let movers = origins & (kind.map(board.squares) ?? .all)
      var matched = false
      rules.visitLegalMoves(in: self, matching: MoveFilter(origins: movers, targets: targets, drops: false)) {
        var becomes: Piece.Kind?
        if case .normal(_, _, let kind) = $0 { becomes = kind }
        // A king "takes" its own rook only where the whole origin is written, as in UCI.
        if case .castle = $0, origins.count > 1 { return }
        guard becomes == promotion else { return }
        matched = true
        visit($0)
      }
      guard !matched, promotion == nil else { return }
      // Castling written as the king's two steps: e1g1.
      visitCastling(from: movers) { king, _, move in
        guard let to = move.destination, targets.contains(to), abs(to.file - king.file) > 1 else { return }
        if origins.count == 1 { visit(move) }
      }
    case .castle(let wing):
      visitCastling(from: .all) { king, rook, move in
        if Wing(king: king, rook: rook) == wing { visit(move) }
      }
    case .drop(let kind, let to):
      rules.visitLegalMoves(in: self, matching: MoveFilter(origins: .empty, targets: Bitboard(to))) {
        if $0 == .drop(kind, to: to) { visit($0) }
      }
    case .null:
      if allows(.null) { visit(.null) }
    }
  }

  private func visitCastling(from origins: Bitboard, _ visit: (_ king: Square, _ rook: Square, Move) -> Void)
  {
    let filter = MoveFilter(origins: origins & board.kings, targets: setup.castlingRooks, drops: false)
    rules.visitLegalMoves(in: self, matching: filter) {
      if case .castle(let king, let rook) = $0 { visit(king, rook, $0) }
    }
  }
}

/// Why a written move cannot be played.
public enum MoveError: Error, Hashable, Sendable, CustomStringConvertible {
  /// The text is not a move in any notation.
  case unreadable
  /// No legal move fits.
  case illegal
  /// Several legal moves fit; each is given in SAN.
  case ambiguous([String])
  /// A pawn reaches the last rank and the text does not say what it becomes.
  case missingPromotion
  /// The game had already ended.
  case gameOver

  /// What is wrong, worded to follow the move: "Nd2 is ambiguous; write Nbd2 or Nfd2".
  public var description: String {
    switch self {
    case .unreadable: "is not a move"
    case .illegal: "is illegal"
    case .ambiguous(let moves): "is ambiguous; write \(moves.joined(separator: " or "))"
    case .missingPromotion: "does not say what the pawn becomes; add =Q, =R, =B or =N"
    case .gameOver: "comes after the end of the game"
    }
  }
}

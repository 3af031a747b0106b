extension Position {
  /// A legal move in standard algebraic notation, with its check or mate sign.
  public func san(of move: Move) -> String {
    let text: String
    switch move {
    case .null:
      return "--"
    case .castle(let king, let rook):
      text = Wing(king: king, rook: rook) == .kingside ? "O-O" : "O-O-O"
    case .drop(let kind, let to):
      text = "\(kind.letter)@\(to)"
    case .enPassant(let from, let to):
      text = "\(from.fileName)x\(to)"
    case .normal(let from, let to, let promotion):
      let capture = board.occupied.contains(to) ? "x" : ""
      if isLesson, !legalMoves.contains(move), let kind = board.kind(on: from) {
        // Only with both its squares can it be read again.
        let piece = kind == .pawn ? "" : "\(kind.letter)"
        text =
          "\(piece)\(from)\(capture.isEmpty ? "-" : capture)\(to)\(promotion.map { "=\($0.letter)" } ?? "")"
      } else if let kind = board.kind(on: from), kind != .pawn {
        text = "\(kind.letter)\(disambiguation(kind, from: from, to: to))\(capture)\(to)"
      } else {
        text =
          "\(capture.isEmpty ? "" : from.fileName)\(capture)\(to)\(promotion.map { "=\($0.letter)" } ?? "")"
      }
    }
    let next = after(move)
    if rules.ending(of: next)?.winner != nil { return text + "#" }
    return next.checkedKing == nil ? text : text + (next.hasLegalMove ? "+" : "#")
  }

  /// A move as engines write it. Castling is the king's two steps in standard set-ups, and the king
  /// taking its rook in Chess960.
  public func uci(of move: Move) -> String {
    switch move {
    case .null: return "0000"
    case .drop(let kind, let to): return "\(kind.letter)@\(to)"
    case .enPassant(let from, let to): return "\(from)\(to)"
    case .normal(let from, let to, let promotion):
      return "\(from)\(to)\(promotion?.letter.lowercased() ?? "")"
    case .castle(let king, let rook):
      return "\(king)\(hasChess960Castling ? rook : Wing(king: king, rook: rook).landing(beside: king).king)"
    }
  }

  /// Whether castling needs Chess960's rules, whatever the variant is called.
  package var hasChess960Castling: Bool {
    variant == .chess960
      || setup.castlingRooks.contains { rook in
        rook.file % 7 != 0 || !board.kings.contains(rook.onFile(4))
      }
  }

  /// The number of the move about to be played, as a score sheet has it: "12." or "12...".
  package var moveLabel: String { "\(setup.moveNumber)\(turn == .white ? "." : "...")" }

  private func disambiguation(_ kind: Piece.Kind, from: Square, to: Square) -> String {
    var rivals = Bitboard.empty
    let twins = board.squares(of: kind) - Bitboard(from)
    rules.visitLegalMoves(in: self, matching: MoveFilter(origins: twins, targets: Bitboard(to), drops: false))
    {
      if let origin = $0.origin { rivals |= Bitboard(origin) }
    }
    if rivals.isEmpty { return "" }
    if (rivals & .file(from.file)).isEmpty { return from.fileName }
    return (rivals & .rank(from.rank)).isEmpty ? from.rankName : from.description
  }
}

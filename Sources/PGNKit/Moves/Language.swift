import ChessCore

/// The piece letters that a game is written with. One language holds for a whole game.
struct Language: Sendable {
  let letters: PieceLetters
  /// Whether case means nothing, as in hastily typed "nf3" or "E4".
  var ignoresCase: Bool = false

  static let english: Language = Language(letters: .english)

  /// Tried in this order when English fails. Apart from P, no letter has two meanings among them.
  static let others: [Language] = [
    Language(letters: PieceLetters(" SLTDK")),  // German
    Language(letters: PieceLetters(" CFTDR")),  // French
    Language(letters: PieceLetters(" CATDR")),  // Spanish and Italian
    Language(letters: PieceLetters(" PLTDK")),  // Dutch
    Language(letters: PieceLetters("PNBRQK")),  // English with P for pawns
    Language(letters: .english, ignoresCase: true),
  ]

  /// Whether a game shows signs of this language. Without them an illegal English move would pass as a
  /// legal foreign one: Rf1 as a French king's move, Bxc3 as a pawn's.
  func isSuggested(by text: GameText, from start: Position) -> Bool {
    var hasPieceLetter = false
    for token in text.tokens where token.kind == .word {
      guard let word = MoveWord(text.bytes[token.range]), let first = word.move.first else { continue }
      hasPieceLetter = hasPieceLetter || "NBRQK".utf8.contains(first)
      guard MovePattern(word.move) == nil else { continue }
      let (one, other) = patterns(word.move)
      if one != nil || other != nil { return true }
    }
    // Some games need no letter that English lacks: "bc4" among pawn moves, or a pawn ending in French.
    return ignoresCase ? !hasPieceLetter : start.board.squares(of: .rook).isEmpty
  }

  /// The ways to read a move's text. There are two only for a caseless "bc4": pawn or bishop.
  func patterns(_ text: ArraySlice<UInt8>) -> (MovePattern?, MovePattern?) {
    guard ignoresCase else { return (MovePattern(text, letters: letters), nil) }
    let lower = text.map { $0.isLetter ? $0 | 0x20 : $0 }
    let capitalised = lower.prefix(1).map { $0 & ~0x20 } + lower.dropFirst()
    return (MovePattern(lower[...]), MovePattern(capitalised[...]))
  }

  func move(_ text: ArraySlice<UInt8>, in position: Position) throws(MoveError) -> Move {
    let (first, second) = patterns(text)
    guard let pattern = first ?? second else { throw .unreadable }
    guard first != nil, let second, let other = try? position.move(matching: second) else {
      return try position.move(matching: pattern)
    }
    guard let move = try? position.move(matching: pattern), move != other else { return other }
    throw .ambiguous([position.san(of: move), position.san(of: other)])
  }
}

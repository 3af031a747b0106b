import ChessCore

/// How a game ends, without its moves.
package struct GameSummary: Equatable, Sendable {
  package let tags: Tags
  package let plies: Int
  package let result: Outcome?
  /// Nil if not even the start is known.
  package let end: Position?
  package let status: Status?
  package var error: Diagnostic?
  package var warnings: [Diagnostic] = []
}

extension GameSummary {
  package init(_ game: Game) {
    self.init(
      tags: game.tags, plies: game.mainLine.nodes.count, result: game.result,
      end: game.hasValidStart ? game.end.position : nil,
      status: game.hasValidStart ? game.status : nil, error: game.error, warnings: game.warnings)
  }

  /// Checks a faultless standard game in English without building its tree or following its pieces, which
  /// is most of the cost. Nil for any other game, which the parser then reads.
  package init?(plain text: GameText) {
    let tags = text.tags
    guard text.skipped == nil, tags["FEN"] == nil, var position = try? text.startPosition(tags: tags),
      position.variant == .standard
    else { return nil }
    // Only the positions since the last capture or pawn move can come again.
    var (reversible, plies): ([Position], Int) = ([], 0)
    var result: Outcome?
    for token in text.tokens[text.headerLength...] {
      switch token.kind {
      case .word:
        guard result == nil, plies < ReadingLimits.plies, let word = MoveWord(text.bytes[token.range]),
          let pattern = MovePattern(word.move), let move = try? position.move(matching: pattern)
        else { return nil }
        reversible.append(position)
        position = position.after(move)
        plies += 1
        if position.setup.halfmoveClock == 0 { reversible.removeAll(keepingCapacity: true) }
      case .moveNumber:
        var number = 0
        for index in token.range.prefix(9) {
          number = number * 10 + Int(text.bytes[index] - UInt8(ascii: "0"))
        }
        guard number == position.setup.moveNumber else { return nil }
      case .result: result = Outcome(spelled: text.string(token))
      case .nag where (2...4).contains(token.range.count), .comment: break
      default: return nil
      }
    }
    guard let result else { return nil }
    self.init(
      tags: tags, plies: plies, result: result, end: position,
      status: position.status(afterPlies: reversible.count) { reversible[$0] })
  }
}

/// One thing to draw: a game, a puzzle or a bare position. All three are a `Game` underneath.
package struct Subject: Sendable {
  package struct Puzzle: Sendable {
    /// The plies before the solver's first: 1 where the opponent's move sets the puzzle up.
    package var leadIn: Int = 0
    package var rating: Int?
  }

  package var game: Game
  package var puzzle: Puzzle?
  /// A puzzle's or an EPD line's id.
  package var id: String?

  package init(_ game: Game) { self.game = game }

  /// What messages call it.
  package var label: String { id.map { "puzzle \(Diagnostic.excerpt($0))" } ?? "game \(game.number)" }

  /// Makes sure that there is something right to draw, and returns the warnings to pass on.
  /// - Throws: The game's error, unless the settings are lenient and its start is known.
  package mutating func admit(under settings: Settings) throws(Diagnostic) -> [Diagnostic] {
    if settings.treatsGamesAsPuzzles, puzzle == nil { puzzle = Puzzle() }
    guard let error = game.error else { return game.warnings }
    guard settings.isLenient, game.hasValidStart else { throw error }
    game.result = nil
    return game.warnings + [error]
  }
}

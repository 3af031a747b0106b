/// The buttons of the HTML player, and what it says to a puzzle's solver.
package struct PlayerWords: Sendable {
  package let first: String
  package let previous: String
  package let next: String
  package let last: String
  package let play: String
  package let pause: String
  package let flip: String
  package let hint: String
  /// Whole sentences, after a solver's move.
  package let right: String
  package let wrong: String
  /// Above the pieces that a pawn may become, or that can be dropped.
  package let choosePiece: String
}

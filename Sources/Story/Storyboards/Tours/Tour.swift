import ChessCore

/// A storyboard that a reader goes through in any order. Its beats form a tree, and have no times.
package struct Tour: Sendable {
  /// What there is to say of a beat besides its picture.
  package struct Stop: Sendable {
    /// The beat before it, which has a lower index. The first has 0.
    package let parent: Int
    /// The move that led here and its comment, for a screen reader.
    package let announcement: String
    /// The position in words.
    package var description: String = ""
  }

  package var storyboard: Storyboard
  /// One for each beat.
  package var stops: [Stop]
  /// How many of the beats are the start and the moves, in the order in which a book prints them. So the first
  /// that has a parent goes on with that parent's line. The rest belong to the quiz.
  package let listedCount: Int
  /// The beat that it opens with.
  package let opening: Int
  /// What a puzzle asks: "White to move. Mate in 2".
  package let task: String?
  /// Nil unless it is a puzzle with an answer.
  package let quiz: Quiz?
}

/// All that can happen while a puzzle is solved, so that a player needs no rules. It is solved at a beat that has
/// neither a turn nor a reply.
package struct Quiz: Sendable {
  /// A move as a solver makes it on the board.
  package struct Try: Sendable {
    /// Nil for a drop.
    package let from: Square?
    package let to: Square
    /// What a pawn becomes, or what is dropped.
    package let piece: Piece?
    /// The beat that it leads to; nil if it is wrong.
    package let beat: Int?
  }

  /// A position in which the solver is to move.
  package struct Turn: Sendable {
    package let beat: Int
    /// Every legal move.
    package let tries: [Try]
    /// For each piece that can move, the beat in which it is picked up.
    package let pickups: [(square: Square, beat: Int)]
    /// The piece to move. One that is to be dropped has no square.
    package let hint: (square: Square?, words: String)
    /// The listed beat after the right move.
    package let answer: Int
  }

  package var turns: [Turn] = []
  /// The moves that play themselves.
  package var replies: [(from: Int, to: Int)] = []
}

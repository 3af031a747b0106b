import ChessCore

/// What the look will show, as far as that changes what a storyboard needs or alt text says.
package struct Visibility: Sendable {
  package var panels: Bool = true
  package var comments: Bool = false
  /// Whether a text that stands beside the pictures has the comments.
  package var commentsInText: Bool = true
  package var isReel: Bool = false
  package var lastMove: Bool = true
  package var players: Bool = true
  /// Whether a puzzle's id can be shown: in a panel, or under a board of a grid.
  package var captions: Bool = true
  /// What is shown by name, and so even where it may tell a puzzle's answer.
  package var asked: (evaluation: Bool, comments: Bool, heading: Bool) = (false, false, false)
  /// True if shown by name, false if hidden, nil if neither.
  package var arrows: Bool?
  package var marks: Bool?
  package var betterMove: Bool?

  package init() {}

  func choice(for marking: Marking) -> Bool? { marking.isStroke ? arrows : marks }
}

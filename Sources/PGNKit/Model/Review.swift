import ChessCore

/// What an engine or a site found wrong with a move. It has no words, so that it can be told in any language.
package struct Review: Hashable, Sendable {
  /// The move that should have been played.
  package struct BetterMove: Hashable, Sendable {
    package let move: Move
    package let san: String
    /// "12." or "12...".
    package let label: String
  }

  /// The signs of an error, from the slightest.
  package static let marks: [NAG] = [.inaccuracy, .mistake, .blunder]

  /// One of `marks`.
  package let mark: NAG
  /// Nil where none is known.
  package let better: BetterMove?

  /// Nil unless the move is marked as an error.
  /// - Parameter position: The one before the move.
  package init?(of node: Node, better: Move?, in position: Position) {
    guard let mark = node.annotation.nags.first(where: \.judgesMove), Self.marks.contains(mark) else {
      return nil
    }
    self.mark = mark
    self.better = better.flatMap { move in
      guard move != node.ply.move, move != .null else { return nil }
      return BetterMove(move: move, san: position.san(of: move), label: position.moveLabel)
    }
  }
}

extension Line {
  /// Gives its last move a review, if that is marked as an error.
  /// - Parameters:
  ///   - better: As a file writes it. One that cannot be played is left out.
  ///   - start: The position before the line.
  mutating func reviewLastMove(better: some StringProtocol, from start: Position) {
    guard let node = nodes.last else { return }
    let position = nodes.dropLast().last?.ply.after.position ?? start
    lastAnnotation.review = Review(of: node, better: try? position.move(better), in: position)
  }
}

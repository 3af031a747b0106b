import ChessCore
import PGNKit
import Words

extension Review {
  /// "Blunder. 3...g6 was better."
  func sentences(in words: any Words, notation: Notation) -> String {
    let verdict = zip(Self.marks, words.errors).first { $0.0 == mark }?.1
    return [verdict, better.map { words.wasBetter($0.written(in: notation)) }].joinedIfAny(" ") ?? ""
  }

  /// Whether a paragraph is those sentences, in any language and notation, with nothing that a person added.
  fileprivate func isWorded(as paragraph: String) -> Bool {
    Language.allCases.lazy.map(\.words).contains { words in
      words.errors.contains(where: paragraph.hasPrefix)
        && Notation.allCases.contains { sentences(in: words, notation: $0) == paragraph }
    }
  }
}

extension Beat {
  /// The squares of the move that should have been played instead of the last. A drop has the same one twice.
  package var betterMove: (from: Square, to: Square)? {
    guard let move = review?.better?.move, let to = move.pointedSquare else { return nil }
    return (move.origin ?? to, to)
  }
}

extension Review.BetterMove {
  /// "3...g6".
  func written(in notation: Notation) -> String { label + notation.write(san) }
}

extension Line {
  /// Whether a move of it, or of a side line, has one.
  package var hasReviews: Bool {
    nodes.indices.contains {
      nodes[$0].annotation.review != nil || nodes[$0].variations.contains(where: \.hasReviews)
    }
  }

  /// Gives each reviewed move that has no comment its words. Those that a program wrote are put into the
  /// language and the notation that are shown, and an annotator's stay as they are.
  package mutating func wordReviews(as content: ContentSettings) {
    for index in nodes.indices {
      if nodes[index].annotation.review != nil { nodes[index].annotation.wordReview(as: content) }
      for line in nodes[index].variations.indices { nodes[index].variations[line].wordReviews(as: content) }
    }
  }
}

extension Annotation {
  fileprivate mutating func wordReview(as content: ContentSettings) {
    guard let review else { return }
    let sentences = review.sentences(in: content.words, notation: content.shownNotation)
    guard comment != nil else { return comment = sentences }
    let suitsLichess = content.language == .english && content.shownNotation == .english
    rewordParagraphs {
      review.isWorded(as: $0) || !suitsLichess && LichessAdvice.betterMove(in: $0.utf8) != nil
        ? sentences : $0
    }
  }

  /// Before a puzzle's answer, a review would be a hint. What is shown by name stays, and so do an annotator's words.
  mutating func concealReview(under visibility: Visibility) {
    guard let review else { return }
    if visibility.betterMove != true { self.review = nil }
    guard !visibility.asked.comments else { return }
    rewordParagraphs { review.isWorded(as: $0) || LichessAdvice.betterMove(in: $0.utf8) != nil ? "" : $0 }
  }
}

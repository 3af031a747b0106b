import PGNKit
import Words

extension StoryboardBuilder {
  /// "Blunder. 3...g6 was better." Nil where neither the arrow nor a comment can show it.
  func altText(of review: Review?) -> String? {
    guard visibility.betterMove != false || visibility.comments else { return nil }
    return review?.sentences(in: words, notation: content.shownNotation)
  }

  /// The same for each error among some moves, after its name.
  func altTexts(ofErrorsAmong indices: [Int]) -> [String] {
    indices.compactMap { index in
      altText(of: nodes[index].annotation.review).map {
        game.listedMove(index, in: content.shownNotation).numberedText + " " + $0
      }
    }
  }
}

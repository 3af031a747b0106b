import Drawing
import Words

/// How a worksheet gives the answers.
public enum Solutions: String, CaseIterable, Sendable {
  /// The moves, with their comments and side lines.
  case text
  /// The same under each puzzle's diagram, which has the first move as an arrow.
  case diagrams
  /// Not at all.
  case none
}

/// What holds for all pages of a worksheet.
package struct Worksheet: Sendable {
  /// Nil takes the name of the study, if the first page's exercises are from one.
  let title: String?
  let grid: Lattice
  /// Whether the grid only gives the most exercises of a page, which stand as they fit best.
  let findsGrid: Bool
  let answerLines: Int
  let solutions: Solutions
  let words: any Words

  package init(
    title: String?, grid: Lattice, findsGrid: Bool, answerLines: Int, solutions: Solutions, words: any Words
  ) {
    self.title = title
    self.grid = grid
    self.findsGrid = findsGrid
    self.answerLines = answerLines
    self.solutions = solutions
    self.words = words
  }
}

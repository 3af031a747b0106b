import ChessCore
import ChessInput
import PGNKit

/// A puzzle's answer, for a reel to write out as it is played.
package struct Solution: Sendable {
  /// The plies before its first move.
  let leadIn: Int
  package let moves: [ListedMove]

  /// Those of its moves that a beat has seen.
  package func played(by beat: Beat) -> ArraySlice<ListedMove> { moves.prefix(max(beat.ply - leadIn, 0)) }

  package func isComplete(at beat: Beat) -> Bool {
    !moves.isEmpty && beat.variation == nil && beat.ply == leadIn + moves.count
  }
}

extension StoryboardBuilder {
  /// Gives a game its hook, and a puzzle its task as the hook, its solution, and a mark of success.
  func tellAsReel(_ story: inout Storyboard) {
    if subject.puzzle == nil { addHook(to: &story) }
    // A side line is not the solution.
    guard let puzzle = subject.puzzle, excerpt.detour == nil else { return }
    let moves = (subject.leadIn..<nodes.count).map { game.listedMove($0, in: content.shownNotation) }
    let solution = Solution(leadIn: subject.leadIn, moves: moves)
    story.title = content.title ?? subject.task(in: words)
    story.subtitle = content.title == nil ? puzzle.rating.map(words.rating) : nil
    story.solution = solution
    for index in story.beats.indices where solution.isComplete(at: story.beats[index]) {
      // The tick belongs on a move of the solver's.
      if story.beats[index].badges.isEmpty, moves.count % 2 == 1 { story.beats[index].badges = [.good] }
    }
  }
}

extension Substring {
  /// As much of a comment's start as a large caption holds, with the space after it. It ends with a sentence
  /// or a clause if it can, and otherwise leaves more than a stray word for the next.
  var caption: Substring {
    let longest = 110
    guard let tail = index(startIndex, offsetBy: longest, limitedBy: endIndex), tail < endIndex else {
      return self
    }
    let page = self[..<tail].dropFirst(longest / 4)
    for marks in [".!?…", ",;:"] {
      // The full stop of "12. Nf3" ends no sentence.
      let end = page.indices.last { space in
        guard self[space] == " " else { return self[space] == "\n" }
        let before = self[..<space].split(separator: " ").last ?? ""
        let isNumber = before.allSatisfy { $0.isNumber || ".…".contains($0) }
        return before.last.map(marks.contains) == true && !isNumber
      }
      if let end { return self[...end] }
    }
    return prefix(Swift.min(prefix(2 * longest).count / 2 + 10, longest))
  }
}

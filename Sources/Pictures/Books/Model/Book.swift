import ChessCore
import Drawing
import PGNKit
import PlainText
import Words

/// Games and chapters as a document, which can be printed or written as Markdown. It holds their text, and
/// none of their move trees.
package struct Book: Sendable {
  /// That of its chapter, if it has only one and no title of its own.
  package let title: String
  /// What holds for every chapter: the annotator.
  let details: [String]
  let chapters: [Chapter]
  let words: any Words

  /// - Parameter title: Nil takes the study's or the event's name.
  package init(_ drafts: [Chapter.Draft], title: String?, words: any Words) {
    let credits = drafts.map(\.credits)
    let shared = Credits.Shared(by: credits)
    self.words = words
    chapters = drafts.enumerated().map { index, draft in
      Chapter(
        heading: draft.credits.heading(number: index + 1, without: shared, words: words), blocks: draft.blocks
      )
    }
    self.title =
      title?.asHeading.isolated
      ?? (chapters.count == 1 ? chapters[0].heading.name : shared.title?.isolated ?? words.games)
    details = shared.annotator.map { [words.annotated(by: $0.isolated)] } ?? []
  }

  /// Whether the title is one thing, and its first chapter's heading another.
  var hasOwnTitle: Bool { chapters.count != 1 || title != chapters[0].heading.name }

  package var diagramCount: Int {
    chapters.lazy.flatMap(\.blocks).count { if case .diagram = $0.content { true } else { false } }
  }
}

/// A game, a study's chapter or a puzzle.
package struct Chapter: Sendable {
  /// A chapter before the book is known, which decides how much its heading has to say.
  package struct Draft: Sendable {
    let credits: Credits
    let blocks: [Block]
  }

  struct Heading: Sendable {
    /// For the contents and the outline.
    let name: String
    /// The name, with the players' ratings if it names them.
    let title: String
    /// A line each.
    var details: [String] = []
  }

  let heading: Heading
  let blocks: [Block]
}

/// A paragraph or a diagram.
struct Block: Sendable {
  enum Content: Sendable {
    case prose(Prose)
    case diagram(Diagram)
  }

  let content: Content
  /// The number of side lines that it is in.
  let depth: Int
  /// Whether a side line starts with it.
  let opensLine: Bool
}

/// Moves and comments as running text.
struct Prose: Sendable {
  enum Role: Sendable {
    case mainMoves, sideMoves, prose
    /// The letter that tells a side line from its siblings.
    case label
  }

  private(set) var text: String = ""
  /// Where the move starts whose diagram comes next, in UTF-8.
  var diagramMove: Int?
  /// Where each move stands, in UTF-8.
  private(set) var moves: [Range<Int>] = []
  /// Each with its end, in UTF-8.
  private var runs: [(role: Role, end: Int32)] = []

  var length: Int { text.utf8.count }

  /// The text between the changes of role. The space between two parts ends the first.
  var parts: [(role: Role, text: String)] {
    let bytes = Array(text.utf8)
    return zip([0] + runs.map(\.end), runs).map { start, run in
      (run.role, String(decoding: bytes[Int(start)..<Int(run.end)], as: UTF8.self))
    }
  }

  mutating func append(_ words: String, as role: Role, afterSpace: Bool = true) {
    if afterSpace, !runs.isEmpty {
      text += " "
      runs[runs.count - 1].end += 1
    }
    text += words
    if runs.last?.role == role { runs.removeLast() }
    runs.append((role, Int32(length)))
  }

  /// Notes that the words which were appended last are a move.
  mutating func endsInMove(_ words: String) { moves.append(length - words.utf8.count..<length) }
}

/// A position to show.
package struct Diagram: Sendable {
  package let position: Position
  package let orientation: Side
  /// The squares of the move that led here.
  package let lastMove: [Square]
  package let markings: [Marking]
  package var review: Review?
  let caption: String
}

extension String {
  /// Tags may be far longer, and a heading must leave room on its page.
  var asHeading: String {
    let kept = unicodeScalars.prefix(200)
    return String(kept).printable + (kept.endIndex < unicodeScalars.endIndex ? "…" : "")
  }
}

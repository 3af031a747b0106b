import ChessCore
import PGNKit

/// One item of an input file before it is parsed: cheap to skip, and ready for any thread.
package struct Record: Sendable {
  enum Unparsed {
    case game(GameText)
    case row(TextRow, TableSchema)
    case position(TextRow)
    /// Made by a program, and not read from a file.
    indirect case parsed(Subject)
  }

  /// Its place in the file, from 1.
  package let number: Int
  let content: Unparsed

  /// The id that the file gives it.
  package var id: String? {
    switch content {
    case .game: nil
    case .row(let row, let schema): schema.field(\.id, of: row)
    case .position(let row): PositionLine.id(in: row.text)
    case .parsed(let subject): subject.id
    }
  }

  var guessedEncoding: String? {
    switch content {
    case .game(let text): text.guessedEncoding
    case .row(let row, _), .position(let row): row.guessedEncoding
    case .parsed: nil
    }
  }

  var tags: Tags { if case .game(let text) = content { text.tags } else { Tags() } }

  /// A puzzle's rating, or the players' average.
  package var rating: Int? {
    if case .row(let row, let schema) = content { return schema.rating(of: row) }
    let tags = tags
    let ratings = ["WhiteElo", "BlackElo"].compactMap { tags[$0].flatMap { Int16($0) }.map(Int.init) }
    return ratings.isEmpty ? nil : ratings.reduce(0, +) / ratings.count
  }

  package var themes: [String] {
    if case .row(let row, let schema) = content { schema.themes(of: row) } else { [] }
  }

  /// What `info` tells. A puzzle's id and rating count as tags.
  package var summary: GameSummary {
    if case .game(let text) = content, let summary = GameSummary(plain: text) { return summary }
    var subject = parse()
    if let id = subject.id { subject.game.tags["PuzzleId"] = id }
    if let rating = subject.puzzle?.rating { subject.game.tags["Rating"] = String(rating) }
    return GameSummary(subject.game)
  }

  /// Faults end up in the game's `error`.
  package func parse() -> Subject { parse {} }

  /// - Parameter checkpoint: Called now and then inside a long game. What it throws ends the parsing.
  package func parse(checkpoint: () throws -> Void) rethrows -> Subject {
    var subject =
      switch content {
      case .game(let text): Subject(try Game(text, checkpoint: checkpoint))
      case .row(let row, let schema): schema.subject(of: row)
      case .position(let row): PositionLine.subject(of: row)
      case .parsed(let subject): subject
      }
    subject.game.number = number
    return subject
  }
}

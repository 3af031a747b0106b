import ChessCore
import PGNKit

/// One item of an input file before it is parsed: cheap to skip, and ready for any thread.
package struct Record: Sendable {
  enum Unparsed {
    case game(GameText)
    case json(JSONRecord)
    case gameRow(TextRow, GameTable)
    case row(TextRow, TableSchema)
    case position(TextRow)
    /// Made by a program, and not read from a file.
    indirect case parsed(Subject)
  }

  /// Its place in the file, from 1.
  package let number: Int
  let content: Unparsed
  var isLesson: Bool = false

  /// - Parameter asLesson: Whether the moves of a PGN are free, and a bare position is beyond check and mate.
  package func reading(asLesson: Bool) -> Record {
    Record(number: number, content: content, isLesson: asLesson)
  }

  /// The id that the file gives it.
  package var id: String? { id(with: tags) }

  /// - Parameter tags: Its own, which cost a reading each time.
  func id(with tags: Tags) -> String? {
    switch content {
    case .game, .json, .gameRow: tags.puzzleID ?? tags.known("GameId")
    case .row(let row, let schema): schema.id(of: row)
    case .position(let row): PositionLine.id(in: row.text)
    case .parsed(let subject): subject.id
    }
  }

  var guessedEncoding: String? {
    switch content {
    case .game(let text): text.guessedEncoding
    case .json(let record): record.guessedEncoding
    case .gameRow(let row, _), .row(let row, _), .position(let row): row.guessedEncoding
    case .parsed: nil
    }
  }

  package var tags: Tags {
    switch content {
    case .game(let text): text.tags
    case .json(let record): (try? record.item(number: number))?.tags ?? Tags()
    case .gameRow(let row, let table): (try? table.text(of: row, number: number))?.tags ?? Tags()
    case .parsed(let subject): subject.game.tags
    default: Tags()
    }
  }

  /// A puzzle's rating, or the players' average.
  package var rating: Int? { rating(with: tags) }

  func rating(with tags: Tags) -> Int? {
    if case .row(let row, let schema) = content { return schema.rating(of: row) }
    if let rating = tags.puzzleRating { return rating }
    let ratings = ["WhiteElo", "BlackElo"].compactMap { tags[$0].flatMap { Int16($0) }.map(Int.init) }
    return ratings.isEmpty ? nil : ratings.reduce(0, +) / ratings.count
  }

  package var themes: [String] { themes(with: tags) }

  func themes(with tags: Tags) -> [String] {
    if case .row(let row, let schema) = content { return schema.themes(of: row) }
    return tags.puzzleThemes.map(CSV.words) ?? []
  }

  /// What `info` tells. A puzzle's id and rating count as tags.
  package var summary: GameSummary {
    if case .game(let text) = content, !isLesson, let summary = GameSummary(plain: text) { return summary }
    var subject = parse()
    if let id = subject.id, subject.game.tags.puzzleID == nil { subject.game.tags["PuzzleId"] = id }
    if let rating = subject.puzzle?.rating { subject.game.tags["Rating"] = String(rating) }
    return GameSummary(subject.game)
  }

  /// Faults end up in the game's `error`.
  package func parse() -> Subject { parse {} }

  /// - Parameter checkpoint: Called now and then inside a long game. What it throws ends the parsing.
  package func parse(checkpoint: () throws -> Void) rethrows -> Subject {
    var subject: Subject
    switch content {
    case .game(let text):
      subject = Subject(try Game(isLesson ? text.asLesson : text, checkpoint: checkpoint), isPuzzle: false)
    case .json(let record):
      switch Result(catching: { () throws(Diagnostic) in try record.item(number: number) }) {
      case .success(let item):
        subject = try item.subject(checkpoint: checkpoint) { record.fault($0, number: nil) }
      case .failure(let fault): subject = Subject(failure: fault)
      }
    case .gameRow(let row, let table):
      switch Result(catching: { () throws(Diagnostic) in try table.text(of: row, number: number) }) {
      case .success(let text):
        subject = Subject(try Game(isLesson ? text.asLesson : text, checkpoint: checkpoint), isPuzzle: false)
        if let doubt = table.doubt(at: row) { subject.game.warnings.append(doubt) }
      case .failure(let fault): subject = Subject(failure: fault)
      }
    case .row(let row, let schema): subject = schema.subject(of: row)
    case .position(let row): subject = PositionLine.subject(of: row)
    case .parsed(let parsed): subject = parsed
    }
    if isLesson, subject.game.mainLine.nodes.isEmpty {
      subject.game.start = Snapshot(subject.game.start.position.asLesson())
    }
    subject.game.number = number
    if let error = subject.game.error, let encoding = guessedEncoding {
      subject.game.error = error.adding("; the text was read as \(encoding), so it may need --encoding")
    }
    return subject
  }
}

import ChessCore
import PGNKit
import Streams

/// Reads the games, puzzles or positions of a file, whose kind it tells from its content.
package final class InputReader {
  private enum Contents {
    case games(PGNReader)
    case table(TableSchema)
    case positions
  }

  private let window: Window
  private let kind: Contents
  private var rows: RowReader
  /// How many records have been read.
  package private(set) var count: Int = 0
  /// The first legacy encoding, such as "Windows-1252", that was guessed for a record read so far. Nil when
  /// an encoding was given.
  package private(set) var guessedEncoding: String?
  /// Called now and then while records are read or skipped. What it throws ends the reading.
  package var checkpoint: (() throws -> Void)?

  /// - Parameter path: A file, or "-" for standard input.
  package convenience init(path: String, encoding: String? = nil) throws {
    self.init(try Window.text(path: path, encoding: encoding))
  }

  /// - Parameter unpacks: Whether compressed bytes are welcome. A few of them can stand for gigabytes.
  package convenience init(bytes: [UInt8], name: String, encoding: String? = nil, unpacks: Bool = false)
    throws
  {
    self.init(try Window.text(bytes: bytes, name: name, encoding: encoding, unpacks: unpacks))
  }

  private init(_ window: Window) {
    self.window = window
    rows = RowReader(window)
    kind = Self.kind(of: window)
  }

  package var name: String { window.name }
  /// From 0 to 1; nil if the file's length is unknown.
  package var progress: Double? { window.progress }

  /// "game", "puzzle" or "position".
  package var noun: String {
    switch kind {
    case .games: "game"
    case .table: "puzzle"
    case .positions: "position"
    }
  }

  /// Text after the last game that is not a game, once the end is reached.
  package var trailingText: Diagnostic? {
    if case .games(let reader) = kind { reader.trailingText } else { nil }
  }

  /// The error for a file that turned out to hold nothing.
  package var emptiness: any Error {
    guard let text = trailingText else { return StreamError(file: name, reason: "no \(noun) found") }
    return Diagnostic(
      file: name, line: text.line, column: text.column, reason: "no game found: \(text.reason)")
  }

  package func next() throws -> Record? {
    guard let content = try nextContent() else { return nil }
    count += 1
    let record = Record(number: count, content: content)
    guessedEncoding = guessedEncoding ?? record.guessedEncoding
    return record
  }

  private func nextContent() throws -> Record.Unparsed? {
    switch kind {
    case .games(let reader):
      return try reader.nextText { try checkpoint?() }.map(Record.Unparsed.game)
    case .table(let schema):
      while let row = try nextRow(in: schema.table) {
        let isTitle = row.line < schema.firstLine && !row.mayHoldFEN
        if !isTitle, !row.isBlank, !schema.isHeader(row) { return .row(row, schema) }
      }
    case .positions:
      // Titles may stand above the first position. After it, a line that is none is an error.
      while let row = try nextRow(in: nil) {
        let isTitle = count == 0 && !row.mayHoldFEN && !PositionLine.looksLikeOne(row.text)
        if !isTitle, !row.isBlank { return .position(row) }
      }
    }
    return nil
  }

  private func nextRow(in table: CSV?) throws -> TextRow? {
    let checkpoint = checkpoint
    return try rows.next(in: table) { try checkpoint?() }
  }

  /// The first line that looks like something decides. Lines above it are titles.
  private static func kind(of window: Window) -> Contents {
    let rows = Array(RowReader.preview(of: window).prefix(100))
    let hasTags = rows.contains { $0.bytes.first == UInt8(ascii: "[") }
    for row in rows {
      let text = row.text.drop { $0 == " " || $0 == "\t" }
      let startsGame = text.hasPrefix("[") || text.hasPrefix("{") || text.hasPrefix("1.") && !row.mayHoldFEN
      if startsGame { break }
      // PGN's own comment lines may well mention a FEN.
      let isComment = text.hasPrefix(";") || text.hasPrefix("%")
      if hasTags, isComment { continue }
      if let schema = TableSchema(firstRow: row) { return .table(schema) }
      if PositionLine.looksLikeOne(row.text) { return .positions }
    }
    return .games(PGNReader(window))
  }
}

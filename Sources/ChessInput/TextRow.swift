import ChessCore
import PGNKit
import Streams

/// One line of a list, or one row of a table, in UTF-8.
struct TextRow: Sendable {
  /// Bytes in a row. What is beyond is dropped, and the row is an error.
  static let limit: Int = 1 << 16

  let file: String
  let line: Int
  let bytes: [UInt8]
  let isOversized: Bool
  /// The encoding that the row was taken to be in, unless it is UTF-8.
  let guessedEncoding: String?

  init(file: String, line: Int, bytes: some Collection<UInt8>) {
    self.file = file
    self.line = line
    isOversized = bytes.count > Self.limit
    let kept = Array(bytes.prefix(Self.limit).dropFirst(bytes.starts(with: "\u{FEFF}".utf8) ? 3 : 0))
    let legacy = LegacyText(kept)
    self.bytes = legacy?.utf8 ?? kept
    // The cut may have gone through a character.
    guessedEncoding = isOversized ? nil : legacy?.encoding
  }

  var text: String { String(decoding: bytes, as: UTF8.self) }

  /// Whether it is empty, a spreadsheet's row of empty cells, a comment or a Markdown fence.
  var isBlank: Bool {
    if bytes.starts(with: "# ".utf8) || bytes.starts(with: "//".utf8) { return true }
    if bytes.starts(with: "```".utf8), !mayHoldFEN { return true }
    if bytes.first == UInt8(ascii: "#"), !bytes.contains(where: ",;\t".utf8.contains) { return true }
    return bytes.allSatisfy { $0 <= UInt8(ascii: " ") || ",;|\"#\u{A0}".utf8.contains($0) }
  }

  /// Whether it has the slashes of a FEN, so that it is an item, however damaged, and no title.
  var mayHoldFEN: Bool { bytes.count { $0 == UInt8(ascii: "/") } >= 7 }

  func diagnostic(at offset: Int = 0, _ reason: String) -> Diagnostic {
    Diagnostic(
      file: file, line: line, column: 1 + bytes.prefix(offset).count { $0 & 0xC0 != 0x80 }, reason: reason)
  }

  /// A subject that is nothing but its error.
  func failure(at offset: Int = 0, _ reason: String) -> Subject {
    var game = Game()
    game.error = diagnostic(
      at: offset, isOversized ? "the line is longer than the limit of \(Self.limit >> 10) KiB" : reason)
    game.hasValidStart = false
    return Subject(game)
  }

  func cells(in table: CSV) -> [String] { table.cells(of: bytes).map { CSV.text(of: bytes[$0]) } }
}

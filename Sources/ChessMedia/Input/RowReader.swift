import Streams

/// One line of a list, or one row of a table, in UTF-8.
struct TextRow: Sendable {
  /// Bytes in a row. What is beyond is dropped, and the row is an error.
  static let limit: Int = 1 << 16

  let file: String
  let line: Int
  let bytes: [UInt8]
  let isOversized: Bool

  init(file: String, line: Int, bytes: some Collection<UInt8>) {
    self.file = file
    self.line = line
    isOversized = bytes.count > Self.limit
    let kept = Array(bytes.prefix(Self.limit).dropFirst(bytes.starts(with: "\u{FEFF}".utf8) ? 3 : 0))
    self.bytes = LegacyText.converted(kept) ?? kept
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

  /// The cells' places, quotes included.
  func cells(delimiter: UInt8) -> [Range<Int>] {
    var (cells, start, isQuoted): ([Range<Int>], Int, Bool) = ([], 0, false)
    cells.reserveCapacity(12)
    for index in bytes.indices {
      if bytes[index] == UInt8(ascii: "\""), bytes[start] == UInt8(ascii: "\"") {
        isQuoted.toggle()
      } else if bytes[index] == delimiter, !isQuoted {
        cells.append(start..<index)
        start = index + 1
      }
    }
    cells.append(start..<bytes.count)
    return cells
  }

  /// A cell's text without its quotes and outer spaces.
  func value(of cell: Range<Int>) -> String {
    func isPadding(_ byte: UInt8) -> Bool { byte <= UInt8(ascii: " ") || byte == UInt8(ascii: "\"") }
    var text = bytes[cell].drop(while: isPadding)
    while let last = text.last, isPadding(last) { text.removeLast() }
    let string = String(decoding: text, as: UTF8.self)
    return text.allSatisfy { $0 < 0x80 }
      ? string : PasteDamage.repair(string).split(separator: " ").joined(separator: " ")
  }
}

/// Cuts a stream into rows.
struct RowReader {
  private let window: Window
  private var position: TextPosition = TextPosition()

  init(_ window: Window) { self.window = window }

  /// The lines that have been read ahead and are not blank, without consuming them.
  static func preview(of window: Window) -> some Sequence<TextRow> {
    var (rest, line) = (window.unread[...], 0)
    return AnyIterator<TextRow> {
      guard !rest.isEmpty else { return nil }
      let text = rest.prefix { !isLineEnd($0) }
      rest = rest.dropFirst(text.count)
      rest = rest.dropFirst(rest.starts(with: "\r\n".utf8) ? 2 : 1)
      line += 1
      return TextRow(file: window.name, line: line, bytes: text)
    }.lazy.filter { (row: TextRow) in !row.isBlank }
  }

  /// - Parameter delimiter: In a table, a quoted cell may run over several lines.
  mutating func next(delimiter: UInt8?) throws -> TextRow? {
    while true {
      let bytes = window.unread
      if bytes.first.map(Self.isLineEnd) == true {
        consume(bytes.prefix(while: Self.isLineEnd).count)
      } else if let length = Self.lengthOfRow(in: bytes, delimiter: delimiter, isAtEnd: window.isAtEnd) {
        guard length > 0 else { return nil }
        let row = TextRow(
          file: window.name, line: position.line, bytes: UnsafeBufferPointer(rebasing: bytes[..<length]))
        consume(length)
        if row.isOversized { try skipRestOfLine() }
        return row
      } else {
        try window.extend()
      }
    }
  }

  /// Nil if more bytes are needed to tell.
  private static func lengthOfRow(in bytes: UnsafeBufferPointer<UInt8>, delimiter: UInt8?, isAtEnd: Bool)
    -> Int?
  {
    let quote = UInt8(ascii: "\"")
    var (cellStart, isQuoted, firstLineEnd): (Int, Bool, Int?) = (0, false, nil)
    for index in 0..<min(bytes.count, TextRow.limit + 1) {
      let byte = bytes[index]
      if isLineEnd(byte) {
        guard isQuoted else { return index }
        firstLineEnd = firstLineEnd ?? index
      } else if byte == quote, delimiter != nil, bytes[cellStart] == quote {
        // A quote that opens a cell further down shows that this one was never closed.
        if isQuoted, let firstLineEnd, bytes[index - 1] == delimiter || isLineEnd(bytes[index - 1]),
          index + 1 < bytes.count,
          bytes[index + 1] != delimiter, !isLineEnd(bytes[index + 1])
        {
          return firstLineEnd
        }
        isQuoted.toggle()
      } else if byte == delimiter, !isQuoted {
        cellStart = index + 1
      }
    }
    guard isAtEnd || bytes.count > TextRow.limit else { return nil }
    return (isQuoted ? firstLineEnd : nil) ?? min(bytes.count, TextRow.limit + 1)
  }

  private mutating func skipRestOfLine() throws {
    while true {
      consume(window.unread.prefix { !Self.isLineEnd($0) }.count)
      guard window.unread.isEmpty, !window.isAtEnd else { return }
      try window.extend()
    }
  }

  private static func isLineEnd(_ byte: UInt8) -> Bool {
    byte == UInt8(ascii: "\n") || byte == UInt8(ascii: "\r")
  }

  private mutating func consume(_ length: Int) {
    position.advance(over: UnsafeBufferPointer(rebasing: window.unread[..<length]))
    window.consume(length)
  }
}

import Streams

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
  mutating func next(delimiter: UInt8?, checkpoint: () throws -> Void) throws -> TextRow? {
    while true {
      try checkpoint()
      let bytes = window.unread
      if bytes.first.map(Self.isLineEnd) == true {
        consume(bytes.prefix(while: Self.isLineEnd).count)
      } else if let length = Self.lengthOfRow(in: bytes, delimiter: delimiter, isAtEnd: window.isAtEnd) {
        guard length > 0 else { return nil }
        let row = TextRow(
          file: window.name, line: position.line, bytes: UnsafeBufferPointer(rebasing: bytes[..<length]))
        consume(length)
        if row.isOversized { try skipRestOfLine(checkpoint: checkpoint) }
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

  private mutating func skipRestOfLine(checkpoint: () throws -> Void) throws {
    while true {
      try checkpoint()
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

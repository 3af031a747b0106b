import ChessCore

/// Takes a tag token apart.
enum TagPair {
  private static let quotes: [[UInt8]] =
    ["\"", "“", "”", "„", "«", "»", "&quot;", "''", "'"].map { Array($0.utf8) } + [[0x93], [0x94]]
  private static let noBreakSpace: [UInt8] = [0xC2, 0xA0]

  static func name<Bytes: Collection<UInt8>>(in tag: Bytes) -> Bytes.SubSequence {
    tag.dropFirst().drop(while: \.isBlank).prefix(while: \.isTagNameByte)
  }

  static func startsWithQuote(_ text: some Collection<UInt8>) -> Bool {
    let rest = text.drop { $0.isBlank || noBreakSpace.contains($0) }
    return quotes.contains { rest.starts(with: $0) } || text.drop(while: \.isBlank).starts(with: "«".utf8)
  }

  static func endsWithQuote(_ text: some BidirectionalCollection<UInt8>) -> Bool {
    let rest = text.reversed().drop(while: \.isBlank)
    return quotes.contains { rest.starts(with: $0.reversed()) }
  }

  static func read(_ tag: ArraySlice<UInt8>) -> (name: String, value: String) {
    let name = name(in: tag)
    var value = tag[name.endIndex...]
    if value.last == UInt8(ascii: "]") { value.removeLast() }
    value = value.drop(while: \.isBlank)
    while value.starts(with: noBreakSpace) { value.removeFirst(2) }
    while value.last?.isBlank == true { value.removeLast() }
    if value.count >= 2, value.first == UInt8(ascii: "\""), value.last == UInt8(ascii: "\"") {
      value = value.dropFirst().dropLast()
    } else {
      if let quote = quotes.first(where: value.starts) { value.removeFirst(quote.count) }
      if let quote = quotes.first(where: { value.suffix($0.count).elementsEqual($0) }) {
        value.removeLast(quote.count)
      }
    }
    return (String(decoding: name, as: UTF8.self), unescaped(value))
  }

  /// A backslash escapes a quote, an apostrophe or a backslash, and is otherwise itself.
  private static func unescaped(_ value: ArraySlice<UInt8>) -> String {
    guard value.contains(where: { $0 == UInt8(ascii: "\\") || $0.isLineEnd }) else {
      return String(decoding: value, as: UTF8.self)
    }
    var (text, rest): ([UInt8], ArraySlice<UInt8>) = ([], value)
    while let byte = rest.popFirst() {
      if byte == UInt8(ascii: "\\"), let next = rest.first, "\"\\'".utf8.contains(next) {
        text.append(rest.removeFirst())
      } else if !byte.isLineEnd {
        text.append(byte)
      } else if text.last != UInt8(ascii: " ") {
        text.append(UInt8(ascii: " "))
      }
    }
    return String(decoding: text, as: UTF8.self)
  }
}

import ChessCore
import Streams

/// One game as the file has it: cheap to skip, and ready to be parsed on any thread.
package struct GameText: Sendable {
  let file: String
  let origin: TextPosition
  private(set) var bytes: [UInt8]
  private(set) var tokens: [Token]
  package internal(set) var number: Int = 0
  /// The game ran past `ReadingLimits.gameBytes`, and its text was dropped.
  var isOversized: Bool = false
  /// Text between games that was passed over on the way to this one.
  var skipped: Diagnostic?
  /// The encoding that the text was taken to be in, unless it is UTF-8.
  package private(set) var guessedEncoding: String?
  /// What the table's row or the JSON around the text says. The text's own tags come first.
  package var outerTags: Tags = Tags()
  /// Whether its moves are free, whatever its Variant tag says.
  var isLesson: Bool = false
  /// Whether the text stands in the file as it is, so that a token has a line and a column there.
  private var isVerbatim: Bool = true

  init(file: String, origin: TextPosition, bytes: [UInt8], tokens: [Token]) {
    self.file = file
    self.origin = origin
    self.bytes = bytes
    self.tokens = tokens
    guard let legacy = LegacyText(bytes) else { return }
    guessedEncoding = legacy.encoding
    self.bytes = legacy.utf8
    self.tokens = Self.tokens(of: legacy.utf8)
  }

  /// One game inside something else: a table's cell, or a JSON record.
  /// - Parameter isVerbatim: If not, every fault is placed at the origin.
  package init(embedded pgn: String, file: String, origin: TextPosition, isVerbatim: Bool, number: Int) {
    let bytes = Array(pgn.utf8)
    self.init(file: file, origin: origin, bytes: bytes, tokens: Self.tokens(of: bytes))
    self.isVerbatim = isVerbatim
    self.number = number
  }

  /// The text itself; nil if it was too long to keep.
  package var written: String? { isOversized ? nil : String(decoding: bytes, as: UTF8.self) }

  private static func tokens(of bytes: [UInt8]) -> [Token] {
    bytes.withUnsafeBufferPointer {
      var lexer = Lexer($0)
      return Array(AnyIterator { lexer.next() })
    }
  }

  /// The tags, without the cost of playing the moves.
  package var tags: Tags {
    let header = tokens[..<min(headerLength, ReadingLimits.tags)]
    var pairs: [Tags.Pair] = []
    pairs.reserveCapacity(header.count)
    for token in header where token.kind == .tag { pairs.append(TagPair.read(in: bytes, at: token.range)) }
    var tags = Tags(pairs)
    for pair in outerTags.pairs where tags.known(pair.name) == nil { tags[pair.name] = pair.value }
    return tags
  }

  /// How many tokens there are up to and including the last tag.
  var headerLength: Int {
    var length = 0
    for (index, token) in tokens.enumerated() where token.kind != .comment {
      guard token.kind == .tag || token.kind == .brokenTag else { break }
      length = index + 1
    }
    return length
  }

  /// Whether this is a game at all, rather than prose before, between or after games.
  var isGame: Bool {
    if isOversized || tokens.contains(where: { $0.kind == .tag }) { return true }
    var expectsMove = true
    for token in tokens where token.kind != .comment {
      if token.kind == .word, expectsMove, MoveWord.couldOpenGame(bytes[token.range]) { return true }
      expectsMove = token.kind == .moveNumber
    }
    return false
  }

  var isOnlyResult: Bool { tokens.filter { $0.kind != .comment }.map(\.kind) == [.result] }

  func string(_ token: Token) -> String { String(decoding: bytes[token.range], as: UTF8.self) }

  /// A move number, as far as its first nine digits go.
  func value(ofNumber token: Token) -> Int {
    var value = 0
    for index in token.range.prefix(9) { value = value * 10 + Int(bytes[index] - UInt8(ascii: "0")) }
    return value
  }

  func diagnostic(at token: Token?, move: Int? = nil, _ reason: String) -> Diagnostic {
    var place = origin
    // A comment's range starts after its brace.
    let start = token.map { max($0.range.lowerBound - ($0.kind == .comment ? 1 : 0), 0) }
    let offset = isVerbatim ? start ?? 0 : 0
    bytes.withUnsafeBufferPointer { place.advance(over: UnsafeBufferPointer(rebasing: $0[..<offset])) }
    return Diagnostic(
      file: file, line: place.line, column: place.column, game: number > 0 ? number : nil, move: move,
      reason: reason)
  }
}

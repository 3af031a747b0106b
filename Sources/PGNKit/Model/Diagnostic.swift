import ChessCore

/// Something wrong in a file, and where it is.
public struct Diagnostic: Error, Hashable, Sendable, CustomStringConvertible {
  /// The file, as it was named.
  public let file: String
  /// The line, from 1.
  public let line: Int
  /// The column in characters, from 1.
  public let column: Int
  /// The game's number in the file.
  public let game: Int?
  /// The move's number in the game.
  public let move: Int?
  /// What is wrong.
  public let reason: String

  package init(file: String, line: Int, column: Int, game: Int? = nil, move: Int? = nil, reason: String) {
    self.file = file
    self.line = line
    self.column = column
    self.game = game
    self.move = move
    self.reason = reason
  }

  /// The game, the move and the reason: "game 2, move 5: Nd2 is ambiguous; write Nbd2 or Nfd2".
  public var message: String {
    guard let game else { return reason }
    return "game \(game)\(move.map { ", move \($0)" } ?? ""): \(reason)"
  }

  /// "FILE:LINE:COLUMN: " and the message.
  public var description: String { "\(file):\(line):\(column): \(message)" }

  /// The same, with more words after its reason.
  package func adding(_ advice: String) -> Diagnostic {
    Diagnostic(file: file, line: line, column: column, game: game, move: move, reason: reason + advice)
  }

  /// The start of a text from a file, short enough to quote.
  package static func excerpt(_ text: some StringProtocol) -> String {
    let scalars = text.unicodeScalars.prefix(41)
    return String(String.UnicodeScalarView(scalars.prefix(40))) + (scalars.count > 40 ? "…" : "")
  }
}

/// A line and a column, both from 1. Lines end in LF, CR or CRLF; columns count characters.
package struct TextPosition: Hashable, Sendable {
  package private(set) var line: Int
  package private(set) var column: Int
  private var followsReturn: Bool = false

  package init(line: Int = 1, column: Int = 1) {
    self.line = line
    self.column = column
  }

  package mutating func advance(over bytes: UnsafeBufferPointer<UInt8>) {
    guard let first = bytes.first else { return }
    let feed = UInt8(ascii: "\n")
    let carriage = UInt8(ascii: "\r")
    // Without branches, so that it vectorises: a whole database passes through here.
    var breaks: UInt32 = first == carriage || first == feed && !followsReturn ? 1 : 0
    for index in 1..<bytes.count {
      let isFeed: UInt32 = bytes[index] == feed ? 1 : 0
      breaks &+= (bytes[index] == carriage ? 1 : 0) | isFeed & (bytes[index &- 1] == carriage ? 0 : 1)
    }
    line += Int(breaks)
    followsReturn = bytes.last == carriage
    let lastBreak = bytes.lastIndex(where: \.isLineEnd)
    let tail = bytes[(lastBreak.map { $0 + 1 } ?? 0)...]
    let mark = tail.starts(with: "\u{FEFF}".utf8) ? 1 : 0
    column = (lastBreak == nil ? column : 1) + tail.count { $0 & 0xC0 != 0x80 } - mark
  }
}

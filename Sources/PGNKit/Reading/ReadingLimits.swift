/// The most that the reader accepts. All sit far above real files.
package enum ReadingLimits {
  /// Bytes in one game.
  package static let gameBytes: Int = 16 << 20
  /// Bytes in one comment.
  package static let commentBytes: Int = 1 << 20
  /// Bytes in one tag pair.
  package static let tagBytes: Int = 8 << 10
  /// Bytes in a move with its signs.
  package static let wordBytes: Int = 64
  package static let tags: Int = 1000
  /// Plies in a game's main line. The longest legal game has 17,697.
  package static let plies: Int = 20_000
  /// Plies in a game and all its variations.
  package static let nodes: Int = 200_000
  /// Variations inside one another.
  package static let nesting: Int = 128
  /// Markings on one position; further ones are dropped.
  package static let markings: Int = 256
  /// Warnings kept for one game.
  static let warnings: Int = 10
}

/// One piece of PGN text, by its place in the game's bytes.
struct Token {
  enum Kind: UInt8 {
    case tag, moveNumber, word, nag, result, open, close
    /// The range leaves the delimiters out.
    case comment
    case brokenTag, unclosedComment, oversizedComment
  }

  let kind: Kind
  private let start: Int32
  private let end: Int32

  init(_ kind: Kind, _ range: Range<Int>) {
    self.kind = kind
    start = Int32(truncatingIfNeeded: range.lowerBound)
    end = Int32(truncatingIfNeeded: range.upperBound)
  }

  var range: Range<Int> { Int(start)..<Int(end) }
}

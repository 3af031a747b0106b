/// One subtitle: what a viewer takes in at a glance.
package struct Cue: Sendable {
  /// In Unicode scalars.
  private static let lineLength: Int = 42
  private static let mostLines: Int = 2
  /// In seconds. Rather than be shorter, cues get more lines.
  private static let shortest: Double = 0.2

  package let times: Range<Double>
  package let lines: [String]

  /// Some paragraphs as cues, each for its share of the time.
  package static func all(of paragraphs: [String], during span: Range<Double>) -> [Cue] {
    var pages: [[String]] = []
    for page in paragraphs.flatMap({ Self.pages(of: words(of: $0)[...]) }) {
      if let last = pages.last, last.count + page.count <= mostLines {
        pages[pages.count - 1] += page
      } else {
        pages.append(page)
      }
    }
    let seconds = span.upperBound - span.lowerBound
    guard seconds > 0, !pages.isEmpty else { return [] }
    let together = Int(min((Double(pages.count) * shortest / seconds).rounded(.up), Double(pages.count)))
    let cues = stride(from: 0, to: pages.count, by: max(together, 1)).map {
      Array(pages[$0...].prefix(max(together, 1)).joined())
    }
    let shares = cues.map { TimingSettings.readingTime(of: $0.joined()) }
    let total = shares.reduce(0, +)
    var start = span.lowerBound
    return cues.indices.map { index in
      let end = index == cues.count - 1 ? span.upperBound : start + seconds * shares[index] / total
      defer { start = end }
      return Cue(times: start..<max(end, start), lines: cues[index])
    }
  }

  /// What no line's end divides: a word, a move with its number, or a line's worth of a longer word.
  private static func words(of paragraph: String) -> [String] {
    var words: [String] = []
    var followsNumber = false
    for word in paragraph.split(whereSeparator: { $0 == " " || $0.isNewline }) {
      var part = followsNumber && word.count < 12 ? words.removeLast() + " " : ""
      var length = part.unicodeScalars.count
      for character in word {
        if length > 0, length + character.unicodeScalars.count > lineLength {
          words.append(part)
          (part, length) = ("", 0)
        }
        part.append(character)
        length += character.unicodeScalars.count
      }
      words.append(part)
      followsNumber = word.count < 8 && word.moveNumber == word
    }
    return words
  }

  /// Each ends with a sentence or a clause if it can, and otherwise leaves more than a stray word for the next.
  private static func pages(of words: ArraySlice<String>) -> [[String]] {
    var pages: [[String]] = []
    var rest = words
    while !rest.isEmpty {
      var end = endOfLine(in: rest[endOfLine(in: rest)...])
      if end < rest.endIndex {
        let ends = (rest.startIndex + 1...end).filter { length(of: rest[..<$0]) >= lineLength / 2 }
        end =
          ends.last { rest[$0 - 1].endsSentence } ?? ends.last { rest[$0 - 1].endsClause }
          ?? ends.last { length(of: rest[$0...].prefix(lineLength)) >= lineLength / 3 } ?? end
      }
      pages.append(lines(of: rest[..<end]))
      rest = rest[end...]
    }
    return pages
  }

  /// One, or two of about the same length that are best divided at a pause.
  private static func lines(of page: ArraySlice<String>) -> [String] {
    let latest = endOfLine(in: page)
    guard latest < page.endIndex else { return [page.joined(separator: " ")] }
    func cost(_ end: Int) -> Int {
      let pause = page[end - 1].endsSentence ? 12 : page[end - 1].endsClause ? 6 : 0
      return max(length(of: page[..<end]), length(of: page[end...])) - pause
    }
    let ends = (page.startIndex + 1...latest).filter { length(of: page[$0...]) <= lineLength }
    let end = ends.min { cost($0) < cost($1) } ?? latest
    return [page[..<end], page[end...]].map { $0.joined(separator: " ") }
  }

  /// After as many words as fit, and at least one.
  private static func endOfLine(in words: ArraySlice<String>) -> Int {
    words.indices.dropFirst().first { length(of: words[...$0]) > lineLength } ?? words.endIndex
  }

  private static func length(of words: ArraySlice<String>) -> Int {
    words.reduce(-1) { $0 + $1.unicodeScalars.count + 1 }
  }
}

extension String {
  fileprivate var endsSentence: Bool { last.map(".!?…。".contains) == true }
  fileprivate var endsClause: Bool { last.map(",;:".contains) == true }
}

import ChessCore

extension Game {
  /// The game in PGN's export format: the seven standard tags and then the others in ASCII order, SAN, and
  /// lines under 80 characters. The text is Unicode, and no tag's value is cut. Annotations are written as
  /// Lichess writes them.
  public var pgn: String {
    let tagSection = tagSection
    var writer = MovetextWriter(escaper: ProseEscaper(tagSection: tagSection))
    writer.write(mainLine, from: start.position)
    writer.write(word: result?.rawValue ?? "*")
    return "\(tagSection)\n\(writer.text)\n\n"
  }
}

private struct MovetextWriter {
  private static let lineLength: Int = 79

  /// The word that stands for an empty line.
  private static let paragraphBreak: String = ""

  private var escaper: ProseEscaper
  private var words: [String] = []

  init(escaper: ProseEscaper) { self.escaper = escaper }

  var text: String {
    var text = ""
    var column = 0
    for word in words {
      guard word != Self.paragraphBreak else {
        text += "\n\n"
        column = 0
        continue
      }
      let wraps = column + 1 + word.utf8.count > Self.lineLength
      if column > 0 { text += wraps ? "\n" : " " }
      column = (column == 0 || wraps ? 0 : column + 1) + word.utf8.count
      text += word
    }
    return text
  }

  mutating func write(word: String) {
    // A percent sign at the start of a line would hide the line from other readers.
    if word.utf8.first == UInt8(ascii: "%"), !words.isEmpty {
      if words.last == Self.paragraphBreak {
        words.append(" " + word)
      } else {
        words[words.count - 1] += " " + word
      }
    } else {
      words.append(word)
    }
  }

  mutating func write(_ line: Line, from start: Position) {
    var position = start
    func answer(at index: Int) -> String? { line.nodes[index...].first.map { position.uci(of: $0.ply.move) } }
    write(
      line.introduction.paragraphs, after: nil,
      commands: line.introduction.commands(on: nil, answer: answer(at: 0)))
    var needsNumber = true
    for (index, node) in line.nodes.enumerated() {
      let before = position
      position = node.ply.after.position
      if needsNumber || before.turn == .white { write(word: before.moveLabel) }
      write(word: before.san(of: node.ply.move))
      let count = words.count
      let groups = node.paragraphGroups
      for nag in node.annotation.nags { write(word: "$\(nag.rawValue)") }
      let commands = node.annotation.commands(on: node.ply.move.destination, answer: answer(at: index + 1))
      write(groups[0], after: node, commands: commands + (node.annotation.review.map { [$0.command] } ?? []))
      for (variation, paragraphs) in zip(node.variations, groups.dropFirst()) {
        write(word: "(")
        write(variation, from: before)
        write(word: ")")
        write(paragraphs, after: node, commands: [])
      }
      needsNumber = words.count > count || position.turn == before.turn
    }
  }

  private mutating func write(_ paragraphs: [String], after node: Node?, commands: [String]) {
    let prose = escaper.escaped(paragraphs, after: node).map(\.spacedWords)
    guard !prose.isEmpty || !commands.isEmpty else { return }
    for word in ["{"] + prose.joined(separator: [Self.paragraphBreak]) + commands + ["}"] {
      write(word: word)
    }
  }
}

extension Review {
  /// Our own, which other programs pass over. It brings back the arrow, and tells our words from an annotator's.
  fileprivate var command: String { better.map { "[%review \($0.san)]" } ?? "[%review]" }
}

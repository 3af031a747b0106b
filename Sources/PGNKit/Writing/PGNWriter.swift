import ChessCore

extension Game {
  /// The game in PGN's export format: the seven standard tags first, SAN, and lines under 80 characters.
  /// Annotations are written as Lichess writes them.
  public var pgn: String {
    var writer = MovetextWriter()
    writer.write(mainLine, from: start.position)
    writer.write(word: result?.rawValue ?? "*")
    return exportTags.pairs.map { "[\($0.name) \"\(Self.escaped($0.value))\"]\n" }.joined()
      + "\n\(writer.text)\n\n"
  }

  private var exportTags: Tags {
    var export: Tags = [
      "Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "?", "Black": "?",
      "Result": "*",
    ]
    for pair in tags.pairs { export[pair.name] = pair.value }
    export["Result"] = result?.rawValue ?? "*"
    let position = start.position
    let variant = position.variant == .standard && position.hasChess960Castling ? .chess960 : position.variant
    if variant != .standard { export["Variant"] = variant.name }
    let needsFEN = variant == .chess960 || position != Position(variant)
    export["SetUp"] = needsFEN ? "1" : nil
    export["FEN"] = needsFEN ? position.fen : nil
    return export
  }

  private static func escaped(_ value: String) -> String {
    value.unicodeScalars.map { $0 == "\"" || $0 == "\\" ? "\\\($0)" : $0.value < 0x20 ? " " : String($0) }
      .joined()
  }
}

private struct MovetextWriter {
  private(set) var text: String = ""
  private var column: Int = 0

  mutating func write(word: String) {
    // A percent sign at the start of a line would hide the line from other readers.
    let wraps = column + 1 + word.utf8.count > 79 && !word.hasPrefix("%")
    if column > 0 { text += wraps ? "\n" : " " }
    column = (column == 0 || wraps ? 0 : column + 1) + word.utf8.count
    text += word
  }

  mutating func write(_ line: Line, from start: Position) {
    var position = start
    write(comment: line.introduction)
    var needsNumber = true
    for node in line.nodes {
      if needsNumber || position.turn == .white { write(word: position.moveLabel) }
      write(word: position.san(of: node.ply.move))
      for nag in node.annotation.nags { write(word: "$\(nag.rawValue)") }
      needsNumber = write(comment: node.annotation) || !node.variations.isEmpty
      for variation in node.variations {
        write(word: "(")
        write(variation, from: position)
        write(word: ")")
      }
      position = node.ply.after.position
    }
  }

  /// Returns whether there was anything to write.
  @discardableResult private mutating func write(comment annotation: Annotation) -> Bool {
    let prose = (annotation.comment ?? "").map { $0 == "{" ? "(" : $0 == "}" ? ")" : $0 }
    let words = prose.split(whereSeparator: \.isWhitespace).map { String($0) } + annotation.commands
    guard !words.isEmpty else { return false }
    for word in ["{"] + words + ["}"] { write(word: word) }
    return true
  }
}

extension Annotation {
  fileprivate var commands: [String] {
    let circles = markings.filter { !$0.isArrow }.map { "\($0.style.letter)\($0.from)" }
    let arrows = markings.filter(\.isArrow).map { "\($0.style.letter)\($0.from)\($0.to)" }
    let values: [(String, String?)] = [
      ("eval", evaluation.map { $0.commandValue + (depth.map { ",\($0)" } ?? "") }),
      ("clk", clock.map(Self.time)), ("emt", elapsed.map(Self.time)),
      ("csl", circles.isEmpty ? nil : circles.joined(separator: ",")),
      ("cal", arrows.isEmpty ? nil : arrows.joined(separator: ",")),
    ]
    return values.compactMap { name, value in value.map { "[%\(name) \($0)]" } }
  }

  private static func time(_ seconds: Double) -> String {
    let milliseconds = Int(exactly: (max(seconds, 0) * 1000).rounded()) ?? 0
    let whole = milliseconds / 1000
    let fraction = String((milliseconds % 1000).padded(to: 3).reversed().drop { $0 == "0" }.reversed())
    return "\(whole / 3600):\((whole / 60 % 60).padded(to: 2)):\((whole % 60).padded(to: 2))"
      + (fraction.isEmpty ? "" : ".\(fraction)")
  }
}

extension Evaluation {
  fileprivate var commandValue: String {
    switch self {
    case .centipawns(let value):
      "\(value < 0 ? "-" : "")\(value.magnitude / 100).\(Int(value.magnitude % 100).padded(to: 2))"
    case .mate(let moves, let winner): "#\(winner == .black ? "-" : "")\(moves)"
    }
  }
}

extension Marking.Style {
  /// The nearest of the four brushes that `%cal` has.
  fileprivate var letter: String {
    switch self {
    case .green, .tertiary, .color: "G"
    case .red: "R"
    case .blue, .primary: "B"
    case .yellow, .secondary: "Y"
    }
  }
}

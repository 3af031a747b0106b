import ChessCore
import PlainText

extension Annotation {
  /// All but the prose and the glyphs, in pieces between which a line may end.
  /// - Parameters:
  ///   - square: Where the move went.
  ///   - answer: The next move, in UCI.
  func commands(on square: Square?, answer: @autoclosure () -> String?) -> [String] {
    let circles = markings.filter { !$0.isStroke && $0.letters == nil }.map { "\($0.style.letter)\($0.from)" }
    let arrows = markings.filter(\.isStroke).map { "\($0.style.letter)\($0.from)\($0.to)" }
    let letters = markings.compactMap { marking in
      marking.letters.flatMap { text in
        text.contains { $0.isWhitespace || ",[]{}".contains($0) }
          ? nil : "\(marking.style.letter)\(text)\(marking.from)"
      }
    }
    let values: [(String, String?)] = [
      ("eval", evaluation.map { $0.commandValue + (depth.map { ",\($0)" } ?? "") }),
      ("clk", clock.map(Self.time)), ("emt", elapsed.map(Self.time)),
      ("c_effect", square.flatMap(effect)),
    ]
    let asked = question.map {
      "[%tqu \"En\",\"\(ProseEscaper.escaped(question: $0))\",\"\",\"\",\"\(answer() ?? "")\",\"\",10]"
    }
    return [
      hasDiagramMark ? ["[#]"] : [], values.compactMap { name, value in value.map { "[%\(name) \($0)]" } },
      Self.commands("csl", listing: circles), Self.commands("cal", listing: arrows),
      Self.commands("ctl", listing: letters), markings.compactMap(\.scidCommand), asked?.spacedWords ?? [],
    ].flatMap(\.self)
  }

  private func effect(on square: Square) -> String? {
    guard let classification, classification.utf8.allSatisfy(\.isLetter) else { return nil }
    return "\(square);square;\(square);type;\(classification);persistent;true"
  }

  /// As many as it takes for each to fit on a line.
  private static func commands(_ name: String, listing items: [String]) -> [String] {
    let itemsPerLine = 12
    return stride(from: 0, to: items.count, by: itemsPerLine).map {
      "[%\(name) \(items[$0...].prefix(itemsPerLine).joined(separator: ","))]"
    }
  }

  private static func time(_ seconds: Double) -> String {
    let milliseconds = Int(exactly: (max(seconds, 0) * 1000).rounded()) ?? 0
    let fraction = String((milliseconds % 1000).padded(to: 3).reversed().drop { $0 == "0" }.reversed())
    return String(clock: milliseconds / 1000, hourDigits: 1)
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
  var letter: String {
    switch self {
    case .green, .tertiary: "G"
    case .red: "R"
    case .blue, .primary: "B"
    case .yellow, .secondary: "Y"
    case .color(let rgb, _): Self.letter(red: rgb >> 16 & 255, green: rgb >> 8 & 255, blue: rgb & 255)
    }
  }

  private static func letter(red: UInt32, green: UInt32, blue: UInt32) -> String {
    if blue > max(red, green) { return "B" }
    return green >= red + red / 8 ? "G" : green * 2 > red ? "Y" : "R"
  }
}

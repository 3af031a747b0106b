import ChessCore

/// The figures that engine tournaments write as a comment's text instead of as commands.
enum EngineComment {
  /// Moves the figures into the annotation and returns the prose that is left.
  static func strip(_ text: String, mover: Side, into annotation: inout Annotation) -> String {
    if text == "book" { return "" }
    let startsLikeTCEC = text.hasPrefix("d=") || text.hasPrefix("book, ")
    if startsLikeTCEC, isListOfFields(text) {
      readTCEC(text, mover: mover, into: &annotation)
      return ""
    }
    return readCutechess(text, mover: mover, into: &annotation) ?? text
  }

  private static func isListOfFields(_ text: String) -> Bool {
    text.utf8.split(separator: UInt8(ascii: ",")).dropFirst().first?.contains(UInt8(ascii: "=")) == true
  }

  /// `+0.16/13 0.074s`, from the mover's side, perhaps followed by `, White mates`.
  private static func readCutechess(_ text: String, mover: Side, into annotation: inout Annotation) -> String?
  {
    guard let first = text.utf8.first, first.isDigit || "+-M".utf8.contains(first) else { return nil }
    let figures = text.prefix { $0 != "," }
    let words = figures.split(separator: " ")
    let parts = words[0].split(separator: "/")
    guard words.count <= 2, parts.count == 2, parts[0].contains(where: ".M".contains),
      let depth = Int(parts[1]),
      let score = Evaluation(pawns: parts[0], mover: .white)
    else { return nil }
    if words.count == 2 {
      guard let seconds = Seconds.parse(words[1].prefix { $0 != "s" }) else { return nil }
      annotation.elapsed = seconds
    }
    // It counts a mate in plies, the move just made included.
    var evaluation = score
    if case .mate(let plies, let winner) = score { evaluation = .mate(in: plies / 2, winner: winner) }
    annotation.evaluation = mover == .white ? evaluation : evaluation.flipped
    annotation.depth = depth
    return String(text[figures.endIndex...].drop { $0 == "," || $0 == " " })
  }

  /// `d=22, mt=35007, tl=687993, wv=0.07, …`: times in milliseconds, the score from White's side.
  private static func readTCEC(_ text: String, mover: Side, into annotation: inout Annotation) {
    for field in text.split(separator: ",") {
      let pair = field.drop { $0 == " " }.split(separator: "=")
      guard pair.count == 2 else { continue }
      let seconds = Seconds.parse(pair[1]).map { pair[1].contains(":") ? $0 : $0 / 1000 }
      switch pair[0] {
      case "d": annotation.depth = Int(pair[1])
      case "mt": annotation.elapsed = seconds
      case "tl": annotation.clock = seconds
      case "wv": annotation.evaluation = Evaluation(pawns: pair[1], mover: mover)
      default: break
      }
    }
  }
}

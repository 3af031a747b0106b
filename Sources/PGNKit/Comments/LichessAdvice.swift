import ChessCore

/// What Lichess's analysis writes of an error: "(0.39 → -4.17) Blunder. c3 was best."
package enum LichessAdvice {
  /// The evaluations before and after the move.
  struct Figures {
    private let before: Evaluation
    private let after: Evaluation
    /// What follows them.
    let prose: ArraySlice<UInt8>

    init?(_ text: ArraySlice<UInt8>, mover: Side) {
      guard text.first == UInt8(ascii: "("), let end = text.prefix(48).firstIndex(of: UInt8(ascii: ")"))
      else { return nil }
      let rest = text[end...].dropFirst()
      prose = rest.dropFirst(rest.starts(with: "\u{A0}".utf8) ? 2 : 0).drop { $0 == UInt8(ascii: " ") }
      let scores = plain(text[..<end].dropFirst()).split(separator: " → ")
      // A mate has no sign. The mover had it before the error, and keeps it only if it has become longer.
      let keepsMate = plain(prose.prefix(48)).hasPrefix(slowerMate)
      guard scores.count == 2, let before = Self.evaluation(scores[0], mater: mover),
        let after = Self.evaluation(scores[1], mater: keepsMate ? mover : mover.opponent)
      else { return nil }
      (self.before, self.after) = (before, after)
    }

    /// An `%eval` comes first.
    func apply(to line: inout Line) {
      for (ply, evaluation) in [(line.nodes.count - 1, before), (line.nodes.count, after)]
      where ply >= 0 && line[annotationAfter: ply].evaluation == nil {
        line[annotationAfter: ply].evaluation = evaluation
      }
    }

    private static func evaluation(_ text: Substring, mater: Side) -> Evaluation? {
      if text.hasPrefix("Mate in ") {
        return Int16(text.dropFirst(8)).map { .mate(in: Int($0.magnitude), winner: mater) }
      }
      return text.contains(".") ? Evaluation(pawns: text, mover: mater) : nil
    }
  }

  private static let slowerMate: String = "Not the best checkmate sequence. "
  private static let verdicts: [String] = [
    "Inaccuracy. ", "Mistake. ", "Blunder. ", "Checkmate is now unavoidable. ",
    "Lost forced checkmate sequence. ", slowerMate,
  ]
  /// What stands around the better move, today and in older files.
  private static let frames: [(before: String, after: String)] = [
    ("", " was best."), ("Best move was ", "."), ("The best move was ", "."),
  ]

  /// The move that a paragraph names, if it is Lichess's two sentences and nothing else.
  package static func betterMove(in paragraph: some Collection<UInt8>) -> String? {
    guard paragraph.count < 80, paragraph.dropFirst(7).contains(UInt8(ascii: ".")),
      case let text = plain(paragraph), let verdict = verdicts.first(where: text.hasPrefix)
    else { return nil }
    let advice = text.dropFirst(verdict.count)
    return frames.lazy.filter { advice.hasPrefix($0.before) && advice.hasSuffix($0.after) }
      .map { String(advice.dropFirst($0.before.count).dropLast($0.after.count)) }
      .first { !$0.contains(" ") && $0.contains { $0.isNumber || $0 == "-" } }
  }

  /// Text that is copied from a page may have no-break spaces.
  private static func plain(_ bytes: some Collection<UInt8>) -> String {
    String(decoding: bytes, as: UTF8.self).replacing("\u{A0}", with: " ")
  }
}

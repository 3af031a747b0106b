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
      guard text.first == UInt8(ascii: "("), let end = text.prefix(40).firstIndex(of: UInt8(ascii: ")"))
      else { return nil }
      prose = text[end...].dropFirst().drop { $0 == UInt8(ascii: " ") }
      let scores = String(decoding: text[..<end].dropFirst(), as: UTF8.self).split(separator: " → ")
      // A mate has no sign. The mover had it before the error, and keeps it only if it has become longer.
      let keepsMate = prose.starts(with: LichessAdvice.slowerMate.utf8)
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
    guard paragraph.count < 70, let verdict = verdicts.first(where: { paragraph.starts(with: $0.utf8) })
    else { return nil }
    let advice = String(decoding: paragraph.dropFirst(verdict.utf8.count), as: UTF8.self)
    return frames.lazy.filter { advice.hasPrefix($0.before) && advice.hasSuffix($0.after) }
      .map { String(advice.dropFirst($0.before.count).dropLast($0.after.count)) }
      .first { !$0.contains(" ") && $0.contains { $0.isNumber || $0 == "-" } }
  }
}

import ChessCore
import PGNKit

extension Beat {
  init(after node: Node) {
    self.init(node.ply.after)
    let move = node.ply.move
    changes = node.ply.changes
    lastMove = [move.origin, move.destination].compactMap(\.self)
    // A Chess960 king may castle without moving. The rook's square then shows that something happened.
    if case .castle(let king, let rook) = move, move.destination == king { lastMove = [rook, king] }
    annotate(with: node.annotation)
  }

  mutating func annotate(with annotation: Annotation) {
    markings = annotation.markings
    evaluation = annotation.evaluation
    comment = annotation.comment
    guard !annotation.nags.isEmpty || annotation.classification != nil else { return }
    let classes: [String: Badge] = ["BestMove": .best, "Excellent": .good, "Good": .good, "Book": .book]
    badges =
      annotation.nags.compactMap(Badge.init)
      + [annotation.classification.flatMap { classes[$0] }].compactMap(\.self)
    if let verdict = annotation.nags.lazy.compactMap(\.verdict).first {
      comment = verdict + (comment.map { " " + $0 } ?? "")
    }
  }
}

extension NAG {
  private static let equality: ClosedRange<UInt8> = 10...12
  private static let unclearPosition: UInt8 = 13
  private static let slightAdvantage: ClosedRange<UInt8> = 14...15
  private static let clearAdvantage: ClosedRange<UInt8> = 16...17
  private static let decisiveAdvantage: ClosedRange<UInt8> = 18...21

  /// The glyphs that judge the position, in words: few fonts have their signs. White's are the even ones.
  fileprivate var verdict: String? {
    let side = rawValue % 2 == 0 ? "White" : "Black"
    return switch rawValue {
    case Self.equality: "Equal."
    case Self.unclearPosition: "Unclear."
    case Self.slightAdvantage: "\(side) is slightly better."
    case Self.clearAdvantage: "\(side) is clearly better."
    case Self.decisiveAdvantage: "\(side) is winning."
    default: nil
    }
  }
}

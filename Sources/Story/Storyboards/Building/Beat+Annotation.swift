import ChessCore
import PGNKit
import PlainText
import Words

extension Beat {
  init(after node: Node, words: any Words) {
    self.init(node.ply.after)
    changes = node.ply.changes
    lastMove = node.ply.shownSquares
    annotate(with: node.annotation, words: words)
  }

  /// Puts what is said before a side line's first move before what is said of it.
  mutating func introduce(with introduction: Annotation) {
    guard let first = introduction.shownComment else { return }
    comment = first.followed(by: comment, after: " … ")
  }

  mutating func annotate(with annotation: Annotation, words: any Words) {
    markings = annotation.markings
    evaluation = annotation.evaluation
    comment = annotation.shownComment
    review = annotation.review
    guard !annotation.nags.isEmpty || annotation.classification != nil else { return }
    let classes: [String: Badge] = ["BestMove": .best, "Excellent": .good, "Good": .good, "Book": .book]
    badges =
      annotation.nags.compactMap(Badge.init)
      + [annotation.classification.flatMap { classes[$0] }].compactMap(\.self)
    if let verdict = annotation.nags.lazy.compactMap({ $0.verdict(in: words) }).first {
      comment = verdict.followed(by: comment, after: " ")
    }
  }
}

extension Annotation {
  fileprivate var shownComment: String? { comment == nil ? nil : paragraphs.joined(separator: "\n") }
}

extension String {
  /// A paragraph has one direction, so text that may run from right to left gets its own.
  fileprivate func followed(by more: String?, after separator: String) -> String {
    more.map { self + (isolated == self && $0.isolated == $0 ? separator : "\n") + $0 } ?? self
  }
}

extension NAG {
  private static let equality: ClosedRange<UInt8> = 10...12
  private static let unclearPosition: UInt8 = 13
  private static let slightAdvantage: ClosedRange<UInt8> = 14...15
  private static let clearAdvantage: ClosedRange<UInt8> = 16...17
  private static let decisiveAdvantage: ClosedRange<UInt8> = 18...21

  /// The glyphs that judge the position, in words: few fonts have their signs. White's are the even ones.
  package func verdict(in words: any Words) -> String? {
    let side: Side = rawValue % 2 == 0 ? .white : .black
    return switch rawValue {
    case Self.equality: words.equal
    case Self.unclearPosition: words.unclear
    case Self.slightAdvantage: words.slightlyBetter[side]
    case Self.clearAdvantage: words.clearlyBetter[side]
    case Self.decisiveAdvantage: words.winning[side]
    default: nil
    }
  }
}

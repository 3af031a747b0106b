import ChessCore

/// A sequence of moves: the main line or a variation.
public struct Line: Hashable, Sendable {
  /// What is said before the first move.
  public var introduction: Annotation = Annotation()
  /// The moves.
  public var nodes: [Node] = []

  package init() {}

  /// What is said of the position after a number of plies: the introduction for 0.
  package subscript(annotationAfter count: Int) -> Annotation {
    get { count == 0 ? introduction : nodes[count - 1].annotation }
    _modify { if count == 0 { yield &introduction } else { yield &nodes[count - 1].annotation } }
  }

  /// What a comment or glyph at the end of the line adds to.
  var lastAnnotation: Annotation {
    get { self[annotationAfter: nodes.count] }
    _modify { yield &self[annotationAfter: nodes.count] }
  }
}

/// A move with its annotation and its alternatives.
public struct Node: Hashable, Sendable {
  /// The move and what it did to which pieces.
  public var ply: Ply
  /// What is said about it.
  public var annotation: Annotation = Annotation()
  /// Lines that could have been played instead of this move.
  public var variations: [Line] = []

  package init(ply: Ply) { self.ply = ply }
}

/// What a file says about a move and the position after it.
public struct Annotation: Hashable, Sendable {
  /// The glyphs, from `$1` and from signs such as `!?`.
  public var nags: [NAG] = []
  /// The comments' prose on one line, without commands.
  public var comment: String?
  /// Seconds left on the mover's clock.
  public var clock: Double?
  /// Seconds that the move took.
  public var elapsed: Double?
  /// The engine's opinion, from White's side.
  public var evaluation: Evaluation?
  /// The depth of the search behind `evaluation`.
  public var depth: Int?
  /// Arrows, circles, fills and symbols.
  public var markings: [Marking] = []
  /// chess.com's class for the move, such as "Brilliant" or "Book". Those with a glyph also add to `nags`.
  public var classification: String?

  /// Whether a comment holds a mark, such as `[#]`, that asks for a diagram.
  package var hasDiagramMark: Bool = false
  /// What the reader is asked in the position after the move, so the next move is the answer. It is empty if
  /// the file asks without words.
  package var question: String?
  /// What an engine or a site found wrong with the move.
  package var review: Review?
  package var paragraphBreaks: ParagraphBreaks = ParagraphBreaks()

  /// Nothing said.
  public init() {}

  mutating func add(_ nag: NAG) {
    if nag != .null, !nags.contains(nag) { nags.append(nag) }
  }
}

extension NAG {
  /// `$0`, which says nothing.
  fileprivate static let null: NAG = NAG(rawValue: 0)
}

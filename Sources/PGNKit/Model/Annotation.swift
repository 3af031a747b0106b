import ChessCore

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
  /// Arrows and circles.
  public var markings: [Marking] = []
  /// chess.com's class for the move, such as "Brilliant" or "Book". Those with a glyph also add to `nags`.
  public var classification: String?

  /// Nothing said.
  public init() {}

  mutating func add(_ nag: NAG) {
    if nag.rawValue != 0, !nags.contains(nag) { nags.append(nag) }
  }
}

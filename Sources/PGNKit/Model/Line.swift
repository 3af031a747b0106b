import ChessCore

/// A sequence of moves: the main line or a variation.
public struct Line: Hashable, Sendable {
  /// What is said before the first move.
  public var introduction: Annotation = Annotation()
  /// The moves.
  public var nodes: [Node] = []

  /// What is said of the position after a number of plies: the introduction for 0.
  package subscript(annotationAfter count: Int) -> Annotation {
    get { count == 0 ? introduction : nodes[count - 1].annotation }
    set { if count == 0 { introduction = newValue } else { nodes[count - 1].annotation = newValue } }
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

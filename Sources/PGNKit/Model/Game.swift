import ChessCore

/// One game of a PGN file.
public struct Game: Sendable {
  /// The game's place in its file, from 1.
  public var number: Int = 1
  /// The tag pairs.
  public var tags: Tags
  /// The position before the first move, with the identities of its pieces.
  public var start: Snapshot
  /// The moves that were played. If there is an `error`, they stop before it.
  public var mainLine: Line = Line()
  /// The result after the moves, else in the Result tag; nil for an unfinished game.
  public var result: Outcome?
  /// What stopped the reading of this game.
  public var error: Diagnostic?
  /// What was passed over, such as a broken variation.
  public var warnings: [Diagnostic] = []
  /// False when the error is in the variant or the FEN, so that not even `start` can be trusted.
  package var hasValidStart: Bool = true

  /// A game without moves.
  public init(start: Position = Position(), tags: Tags = Tags()) {
    self.start = Snapshot(start)
    self.tags = tags
  }

  /// The state after the main line.
  public var end: Snapshot { snapshot(afterPly: mainLine.nodes.count) }

  /// How the game stands after the main line.
  public var status: Status {
    end.position.status(afterPlies: mainLine.nodes.count) { snapshot(afterPly: $0).position }
  }

  /// Adds a move to the main line.
  /// - Throws: `MoveError.illegal` if the move is not allowed.
  public mutating func play(_ move: Move) throws(MoveError) {
    mainLine.nodes.append(Node(ply: try end.playing(move)))
  }

  package func snapshot(afterPly count: Int) -> Snapshot {
    count == 0 ? start : mainLine.nodes[count - 1].ply.after
  }
}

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

/// How a finished game was scored.
public enum Outcome: String, Sendable {
  /// `1-0`
  case whiteWins = "1-0"
  /// `0-1`
  case blackWins = "0-1"
  /// `1/2-1/2`
  case draw = "1/2-1/2"

  /// A win for a side, or a draw for nil.
  public init(winner: Side?) { self = winner.map { $0 == .white ? .whiteWins : .blackWins } ?? .draw }

  /// The side that won.
  public var winner: Side? { self == .draw ? nil : self == .whiteWins ? .white : .black }

  /// Reads a score in any usual spelling: `1:0`, `½–½`, `0.5-0.5`.
  init?(spelled text: String) {
    if let plain = Outcome(rawValue: text) {
      self = plain
      return
    }
    switch PasteDamage.repair(text).filter({ !" -:".contains($0) }) {
    case "10": self = .whiteWins
    case "01": self = .blackWins
    case "1/2", "1/21/2", "0.50.5": self = .draw
    default: return nil
    }
  }
}

/// A game in progress: moves can be played and taken back, and the pieces keep their identities.
public struct Playthrough: Hashable, Sendable {
  /// Where the game began.
  public let start: Snapshot
  /// The moves so far.
  public private(set) var plies: [Ply] = []

  /// Starts a game from a position.
  public init(from position: Position = Position()) { start = Snapshot(position) }

  /// The state after the last move.
  public var current: Snapshot { plies.last?.after ?? start }

  /// How the game stands, repetition included.
  public var status: Status {
    current.position.status(
      after: plies.indices.lazy.map { ($0 == 0 ? start : plies[$0 - 1].after).position })
  }

  /// Plays a move.
  /// - Throws: `MoveError.illegal` if the move is not allowed.
  public mutating func play(_ move: Move) throws(MoveError) { plies.append(try current.playing(move)) }

  /// Takes the last move back and returns it, or nil at the start.
  @discardableResult public mutating func undo() -> Ply? { plies.popLast() }
}

/// A move that has been played, and what it did.
public struct Ply: Hashable, Sendable {
  /// The move.
  public let move: Move
  /// What happened to which pieces, in order.
  public let changes: [Change]
  /// The state after the move.
  public let after: Snapshot
}

/// One thing that a move did to one identified piece.
public enum Change: Hashable, Sendable {
  /// The piece went to another square.
  case moved(PieceID, from: Square, to: Square)
  /// The piece was captured or blown up.
  case removed(PieceID, Piece, from: Square)
  /// The piece was dropped on the board.
  case added(PieceID, Piece, on: Square)
  /// The pawn became another piece.
  case promoted(PieceID, to: Piece.Kind)
}

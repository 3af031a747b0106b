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

/// A move that has been played, and what it did.
public struct Ply: Hashable, Sendable {
  /// The move.
  public let move: Move
  /// What happened to which pieces, in order.
  public let changes: [Change]
  /// The state after the move.
  public let after: Snapshot
}

/// One of the two players.
public enum Side: UInt8, CaseIterable, Sendable {
  case white
  case black

  /// The other player.
  @inlinable public var opponent: Side { self == .white ? .black : .white }

  /// "White" or "Black".
  public var name: String { self == .white ? "White" : "Black" }

  /// The rank, from 0, on which this side's pieces start.
  var homeRank: Int { self == .white ? 0 : 7 }
}

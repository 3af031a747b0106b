import ChessCore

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

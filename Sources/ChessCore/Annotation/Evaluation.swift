import Libc

/// An engine's opinion of a position, always from White's side.
public enum Evaluation: Hashable, Sendable {
  /// White's advantage in hundredths of a pawn.
  case centipawns(Int)
  /// A forced mate in this many moves; 0 when it is on the board.
  case mate(in: Int, winner: Side)

  /// The same opinion with the sides exchanged.
  public var flipped: Evaluation {
    switch self {
    case .centipawns(let value): .centipawns(0 &- value)
    case .mate(let moves, let winner): .mate(in: moves, winner: winner.opponent)
    }
  }

  /// White's winning chances from 0 to 1, by the curve that Lichess fitted to its games.
  public var winningChances: Double { 1 / (1 + exp(-0.003_682_08 * Double(cappedCentipawns))) }

  /// Centipawns within ±1000, where a mate counts as the limit.
  package var cappedCentipawns: Int {
    switch self {
    case .centipawns(let value): min(max(value, -1000), 1000)
    case .mate(_, let winner): winner == .white ? 1000 : -1000
    }
  }
}

extension Status {
  /// What a finished game stands at, which no engine is asked. Nil while it goes on.
  package var finalEvaluation: Evaluation? {
    isOver ? winner.map { .mate(in: 0, winner: $0) } ?? .centipawns(0) : nil
  }
}

/// Why a written move cannot be played.
public enum MoveError: Error, Hashable, Sendable, CustomStringConvertible {
  /// The text is not a move in any notation.
  case unreadable
  /// No legal move fits.
  case illegal
  /// Several legal moves fit; each is given in SAN.
  case ambiguous([String])
  /// A pawn reaches the last rank and the text does not say what it becomes.
  case missingPromotion
  /// The game had already ended.
  case gameOver

  /// What is wrong, worded to follow the move: "Nd2 is ambiguous; write Nbd2 or Nfd2".
  public var description: String {
    switch self {
    case .unreadable: "is not a move"
    case .illegal: "is illegal"
    case .ambiguous(let moves): "is ambiguous; write \(moves.joined(separator: " or "))"
    case .missingPromotion: "does not say what the pawn becomes; add =Q, =R, =B or =N"
    case .gameOver: "comes after the end of the game"
    }
  }
}

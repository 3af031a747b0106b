/// How a game stands.
public enum Status: Hashable, Sendable {
  /// Nothing to report.
  case ongoing
  /// The side to move is in check and has a way out.
  case check
  /// The side to move is mated.
  case checkmate(winner: Side)
  /// The side to move has no move and is not in check.
  case stalemate
  /// The game is drawn without a claim.
  case draw(DrawReason)
  /// The game goes on unless a player claims the draw.
  case claimableDraw(DrawReason)
  /// A variant's own goal has been reached; no winner means a draw.
  case variantEnd(winner: Side?)

  /// The rule behind a draw.
  public enum DrawReason: Hashable, Sendable {
    /// Neither side can win.
    case insufficientMaterial
    /// The position has stood three times (a claim) or five times (automatic).
    case repetition
    /// Fifty moves (a claim) or seventy-five (automatic) without a capture or a pawn move.
    case moveRule
  }

  /// Whether the game has ended by the rules alone.
  public var isOver: Bool {
    switch self {
    case .ongoing, .check, .claimableDraw: false
    case .checkmate, .stalemate, .draw, .variantEnd: true
    }
  }

  /// The side that has won.
  public var winner: Side? {
    switch self {
    case .checkmate(let winner): winner
    case .variantEnd(let winner): winner
    default: nil
    }
  }
}

extension Position {
  /// Whether enough plies have passed, without a capture or a pawn move, for it to have stood three times.
  package var mayBeThreefold: Bool { setup.halfmoveClock >= 8 }

  /// How the game stands, leaving repetition aside.
  public var status: Status { status(after: EmptyCollection()) }

  /// How the game stands, given the positions that came before this one, oldest first.
  public func status(after history: some BidirectionalCollection<Position>) -> Status {
    status(afterPlies: history.count) { history[history.index(history.startIndex, offsetBy: $0)] }
  }

  /// - Parameter earlier: Gives the position before the ply at an index.
  package func status(afterPlies count: Int, earlier: (Int) -> Position) -> Status {
    let lacksKing = BySide { board.king(of: $0) == nil && rules.needsKing($0) }
    if isLesson || lacksKing.white && lacksKing.black { return .ongoing }
    if let ending = rules.ending(of: self) { return ending }
    let isCheck = checkedKing != nil
    // A lesson may show a mate or a stalemate without the other king, but nothing else ends it.
    guard hasLegalMove || lacksKing[turn] else {
      return isCheck ? .checkmate(winner: turn.opponent) : rules.stalemate(of: turn)
    }
    if lacksKing.white || lacksKing.black { return isCheck ? .check : .ongoing }
    if rules.isDead(self) { return .draw(.insufficientMaterial) }
    // Dropped pieces undo captures, so the clock neither bounds the search nor ends the game.
    let hasDrops = setup.pockets != nil
    let clock = hasDrops ? 0 : setup.halfmoveClock
    // Only every second position has the same side to move.
    let times =
      1
      + stride(from: 2, through: hasDrops ? count : min(clock, count), by: 2).count {
        repeats(earlier(count - $0))
      }
    if times >= 5 { return .draw(.repetition) }
    if clock >= 150 { return .draw(.moveRule) }
    if times >= 3 { return .claimableDraw(.repetition) }
    if clock >= 100 { return .claimableDraw(.moveRule) }
    return isCheck ? .check : .ongoing
  }

  private func repeats(_ other: Position) -> Bool {
    var same = other.setup
    same.halfmoveClock = setup.halfmoveClock
    same.moveNumber = setup.moveNumber
    return same == setup
  }
}

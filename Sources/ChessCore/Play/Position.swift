/// A setup under the rules of a variant.
public struct Position: Hashable, Sendable {
  /// The pieces, the turn and the rights. Rights that cannot be used are left out.
  public internal(set) var setup: Setup
  /// The rules in force.
  public let variant: Variant

  /// The start of a game.
  public init(_ variant: Variant = .standard) {
    self = Self.starts[Int(variant.rawValue)]
  }

  /// A position to play from.
  /// - Throws: `PositionError` if no game of this variant could go on from the setup.
  public init(_ setup: Setup, variant: Variant = .standard) throws(PositionError) {
    self.init(diagram: setup, variant: variant)
    if let problem { throw problem }
  }

  /// Any setup, legal or not. A side without a king is never in check.
  public init(diagram setup: Setup, variant: Variant = .standard) {
    self.setup = setup
    self.variant = variant
    if variant != .crazyhouse {
      self.setup.pockets = nil
      self.setup.promoted = .empty
    }
    if variant != .threeCheck { self.setup.remainingChecks = nil }
    rules.prepare(&self.setup)
    self.setup.castlingRooks = self.setup.usableCastlingRooks
    self.setup.halfmoveClock = min(max(setup.halfmoveClock, 0), Setup.counterLimit)
    self.setup.moveNumber = min(max(setup.moveNumber, 1), Setup.counterLimit)
    dropUnusableEnPassant()
  }

  private static let starts: [Position] = Variant.withLessons.map {
    Position(diagram: (try? Setup(fen: $0.rules.startFEN)) ?? Setup(), variant: $0)
  }

  var rules: any Rules.Type { variant.rules }

  /// The pieces on the board.
  public var board: Board { setup.board }
  /// The side to move.
  public var turn: Side { setup.turn }
  /// The position in Forsyth-Edwards notation.
  public var fen: String { setup.fen }

  /// What makes this position impossible in its variant, if anything.
  public var problem: PositionError? { rules.problem(in: self) }

  /// The square of the king that is in check.
  public var checkedKing: Square? { rules.isAttacked(kingOf: turn, on: board) ? board.king(of: turn) : nil }

  /// Every legal move. Empty when the game is over by mate, stalemate or a variant's goal.
  public var legalMoves: [Move] {
    var moves: [Move] = []
    rules.visitLegalMoves(in: self, matching: MoveFilter()) { moves.append($0) }
    return moves
  }

  var hasLegalMove: Bool {
    var found = false
    for origins in [board.kings, Bitboard.all - board.kings] where !found {
      rules.visitLegalMoves(in: self, matching: MoveFilter(origins: origins)) { _ in found = true }
    }
    return found
  }

  /// Whether a move may be played. A pass is allowed unless the king is in check or the game is over.
  public func allows(_ move: Move) -> Bool {
    move == .null
      ? checkedKing == nil && rules.ending(of: self) == nil : legalMoves.contains(move) || allowsFreely(move)
  }

  /// The position after a move.
  /// - Throws: `MoveError.illegal` if the move is not allowed.
  public func playing(_ move: Move) throws(MoveError) -> Position {
    guard allows(move) else { throw .illegal }
    return after(move)
  }

  /// The position after a move that is known to be legal.
  package func after(_ move: Move) -> Position {
    var next = self
    next.advance(by: move)
    return next
  }

  /// Plays a move that is known to be legal.
  package mutating func advance(by move: Move) {
    if variant.hasStandardMoves {
      setup.apply(move)
    } else {
      let before = setup
      setup.apply(move)
      rules.finish(move, from: before, into: &setup)
    }
    if setup.enPassant != nil { dropUnusableEnPassant() }
  }

  /// The number of move sequences of this length: the usual proof of a move generator.
  public func perft(_ depth: Int) -> Int {
    guard depth > 0 else { return 1 }
    var total = 0
    rules.visitLegalMoves(in: self, matching: MoveFilter()) {
      total += depth == 1 ? 1 : after($0).perft(depth - 1)
    }
    return total
  }

  /// Repetition and FEN both count the square only when a pawn can really capture on it.
  private mutating func dropUnusableEnPassant() {
    guard let target = setup.enPassant else { return }
    let passed = target.onRank(turn == .white ? 4 : 3)
    let capturers = Attacks.pawn(turn.opponent, on: target) & board.squares(of: Piece(turn, .pawn))
    var usable = false
    if !capturers.isEmpty, target.rank == (turn == .white ? 5 : 2), board[target] == nil,
      board[passed] == Piece(turn.opponent, .pawn)
    {
      let filter = MoveFilter(origins: capturers, targets: Bitboard(target), drops: false)
      rules.visitLegalMoves(in: self, matching: filter) { _ in usable = true }
    }
    if !usable { setup.enPassant = nil }
  }
}

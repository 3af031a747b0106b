/// Which piece stands on which square.
public struct Board: Hashable, Sendable {
  private(set) var white: Bitboard = .empty
  private(set) var black: Bitboard = .empty
  private(set) var pawns: Bitboard = .empty
  private(set) var knights: Bitboard = .empty
  private(set) var bishops: Bitboard = .empty
  private(set) var rooks: Bitboard = .empty
  private(set) var queens: Bitboard = .empty
  private(set) var kings: Bitboard = .empty

  /// An empty board.
  public init() {}

  /// The squares with a piece on them.
  public var occupied: Bitboard { white | black }

  /// The squares of one side's pieces.
  public func squares(of side: Side) -> Bitboard { side == .white ? white : black }

  /// The squares of both sides' pieces of one kind.
  public func squares(of kind: Piece.Kind) -> Bitboard {
    switch kind {
    case .pawn: pawns
    case .knight: knights
    case .bishop: bishops
    case .rook: rooks
    case .queen: queens
    case .king: kings
    }
  }

  /// The squares on which this piece stands.
  public func squares(of piece: Piece) -> Bitboard { squares(of: piece.side) & squares(of: piece.kind) }

  /// Where a side's king stands, if it has one.
  public func king(of side: Side) -> Square? { (kings & squares(of: side)).first }

  /// The piece on a square.
  public subscript(square: Square) -> Piece? {
    get { kind(on: square).map { Piece(white.contains(square) ? .white : .black, $0) } }
    set {
      let bit = Bitboard(square)
      clear(bit)
      guard let piece = newValue else { return }
      if piece.side == .white { white |= bit } else { black |= bit }
      switch piece.kind {
      case .pawn: pawns |= bit
      case .knight: knights |= bit
      case .bishop: bishops |= bit
      case .rook: rooks |= bit
      case .queen: queens |= bit
      case .king: kings |= bit
      }
    }
  }

  func kind(on square: Square) -> Piece.Kind? {
    guard occupied.contains(square) else { return nil }
    if pawns.contains(square) { return .pawn }
    if knights.contains(square) { return .knight }
    if bishops.contains(square) { return .bishop }
    if rooks.contains(square) { return .rook }
    return queens.contains(square) ? .queen : .king
  }

  mutating func clear(_ squares: Bitboard) {
    white -= squares
    black -= squares
    pawns -= squares
    knights -= squares
    bishops -= squares
    rooks -= squares
    queens -= squares
    kings -= squares
  }

  /// Moves whatever stands on a square. It has no branch, because the kind of piece cannot be predicted.
  @inline(__always) mutating func shift(from: Square, to: Square) {
    @inline(__always) func shift(_ squares: inout Bitboard) {
      let moved = (squares.bits &>> UInt64(from.storage) & 1) &<< UInt64(to.storage)
      squares = squares - (Bitboard(from) | Bitboard(to)) | Bitboard(bits: moved)
    }
    shift(&white)
    shift(&black)
    shift(&pawns)
    shift(&knights)
    shift(&bishops)
    shift(&rooks)
    shift(&queens)
    shift(&kings)
  }

  /// The pieces of `side` that attack a square when only `occupied` blocks their way.
  func attackers(of square: Square, by side: Side, occupied: Bitboard) -> Bitboard {
    let straight = (rooks | queens) & squares(of: side)
    let diagonal = (bishops | queens) & squares(of: side)
    var sliders = Bitboard.empty
    // Mostly no slider is in line with the square at all.
    if !(straight & Attacks.rook(on: square, occupied: .empty)).isEmpty {
      sliders |= Attacks.rook(on: square, occupied: occupied) & straight
    }
    if !(diagonal & Attacks.bishop(on: square, occupied: .empty)).isEmpty {
      sliders |= Attacks.bishop(on: square, occupied: occupied) & diagonal
    }
    let steppers =
      Attacks.knight(on: square) & knights | Attacks.king(on: square) & kings
      | Attacks.pawn(side.opponent, on: square) & pawns
    return (sliders | steppers) & squares(of: side)
  }
}

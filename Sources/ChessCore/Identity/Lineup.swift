/// Tells one piece from its twins for as long as it is on the board.
public struct PieceID: Hashable, Sendable {
  /// A number that no other piece of the same lineup has.
  public let rawValue: Int
}

/// Which identified piece stands where. The g1 knight is the same knight on f3, and a promoted pawn
/// keeps its identity. A dropped piece gets a new one.
public struct Lineup: Hashable, Sendable {
  /// A piece together with its identity and its square.
  public struct Member: Hashable, Sendable {
    /// The identity.
    public let id: PieceID
    /// What the piece is now.
    public let piece: Piece
    /// Where it stands.
    public let square: Square
  }

  /// Per square: the identity above four bits of side and kind, or 0 when empty.
  private var cells: SIMD64<UInt16> = .zero
  private var lastID: UInt16 = 0
  /// The squares with a piece on them.
  public private(set) var occupied: Bitboard = .empty

  /// Gives each piece of a board a fresh identity.
  public init(_ board: Board) {
    for square in board.occupied {
      guard let piece = board[square] else { continue }
      lastID += 1
      place(piece, id: PieceID(rawValue: Int(lastID)), on: square)
    }
  }

  /// The identified piece on a square.
  public subscript(square: Square) -> Member? {
    let cell = cells[square.index]
    guard cell != 0, let kind = Piece.Kind(rawValue: UInt8(cell & 7)) else { return nil }
    let piece = Piece(cell & 8 == 0 ? .white : .black, kind)
    return Member(id: PieceID(rawValue: Int(cell >> 4)), piece: piece, square: square)
  }

  /// Every piece, from a1 to h8.
  public var members: [Member] { occupied.compactMap { self[$0] } }

  /// The squares on which another lineup has another piece, or none.
  package func squares(differingFrom other: Lineup) -> Bitboard {
    var differing = Bitboard.empty
    for square in occupied | other.occupied where cells[square.index] != other.cells[square.index] {
      differing |= Bitboard(square)
    }
    return differing
  }

  mutating func place(_ piece: Piece, id: PieceID, on square: Square) {
    cells[square.index] =
      UInt16(id.rawValue) << 4 | UInt16(piece.side.rawValue) << 3 | UInt16(piece.kind.rawValue)
    occupied |= Bitboard(square)
  }

  mutating func vacate(_ square: Square) {
    cells[square.index] = 0
    occupied -= Bitboard(square)
  }

  /// An identity that no piece on the board has. Numbers come round again after 4,095 drops.
  mutating func newID() -> PieceID {
    repeat { lastID = lastID % 0xFFF + 1 } while any(cells &>> 4 .== lastID)
    return PieceID(rawValue: Int(lastID))
  }
}

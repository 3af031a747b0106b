/// The squares that a piece attacks. All are computed with a few shifts, so there are no tables to fill
/// at start-up.
enum Attacks {
  @inline(__always) static func of(_ piece: Piece, on square: Square, occupied: Bitboard) -> Bitboard {
    switch piece.kind {
    case .pawn: pawn(piece.side, on: square)
    case .knight: knight(on: square)
    case .bishop: bishop(on: square, occupied: occupied)
    case .rook: rook(on: square, occupied: occupied)
    case .queen: bishop(on: square, occupied: occupied) | rook(on: square, occupied: occupied)
    case .king: king(on: square)
    }
  }

  @inline(__always) static func pawn(_ side: Side, on square: Square) -> Bitboard {
    let beside = sideways(Bitboard(square).bits)
    return Bitboard(bits: side == .white ? beside &<< 8 : beside &>> 8)
  }

  @inline(__always) static func knight(on square: Square) -> Bitboard {
    let origin = Bitboard(square).bits
    let one = sideways(origin)
    let two = sideways(one) & ~origin
    return Bitboard(bits: one &<< 16 | one &>> 16 | two &<< 8 | two &>> 8)
  }

  @inline(__always) static func king(on square: Square) -> Bitboard {
    let origin = Bitboard(square).bits
    let row = sideways(origin) | origin
    return Bitboard(bits: (row | row &<< 8 | row &>> 8) & ~origin)
  }

  @inline(__always) static func bishop(on square: Square, occupied: Bitboard) -> Bitboard {
    // A negative smart shift goes the other way.
    let rising = Bitboard(bits: 0x8040_2010_0804_0201 << (8 &* (square.rank &- square.file)))
    let falling = Bitboard(bits: 0x0102_0408_1020_4080 << (8 &* (square.rank &+ square.file &- 7)))
    return slide(from: square, along: rising, occupied) | slide(from: square, along: falling, occupied)
  }

  @inline(__always) static func rook(on square: Square, occupied: Bitboard) -> Bitboard {
    slide(from: square, along: .file(square.file), occupied)
      | slide(from: square, along: .rank(square.rank), occupied)
  }

  @inline(__always) private static func sideways(_ bits: UInt64) -> UInt64 {
    (bits &<< 1) & ~Bitboard.file(0).bits | (bits &>> 1) & ~Bitboard.file(7).bits
  }

  /// Subtracting the nearest blocker below from the blockers above flips exactly the bits between them.
  @inline(__always)
  private static func slide(from square: Square, along line: Bitboard, _ occupied: Bitboard) -> Bitboard {
    let origin = Bitboard(square).bits
    let ray = line.bits & ~origin
    let below = ray & occupied.bits & (origin &- 1)
    let above = ray & occupied.bits & ~(origin &- 1)
    let nearestBelow: UInt64 = 1 &<< UInt64(truncatingIfNeeded: 63 &- (below | 1).leadingZeroBitCount)
    return Bitboard(bits: ray & (above ^ (above &- nearestBelow)))
  }
}

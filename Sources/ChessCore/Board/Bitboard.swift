/// A set of squares, one bit each.
public struct Bitboard: Hashable, Sendable, Sequence, IteratorProtocol {
  /// Bit `n` stands for the square with index `n`.
  public var bits: UInt64

  /// Creates a set from its bits.
  @inlinable public init(bits: UInt64) { self.bits = bits }

  /// The set of one square.
  @inlinable public init(_ square: Square) { bits = 1 &<< UInt64(square.storage) }

  /// The squares of the rectangle that has two squares in opposite corners.
  package init(rectangleFrom one: Square, to other: Square) {
    let files = Self.span(one.onRank(0), other.onRank(0)).bits &* Self.file(0).bits
    let ranks = Self.span(
      Square(wrapping: Swift.min(one.rank, other.rank) * 8),
      Square(wrapping: Swift.max(one.rank, other.rank) * 8 + 7))
    bits = files & ranks.bits
  }

  /// No square.
  @inlinable public static var empty: Bitboard { Bitboard(bits: 0) }
  /// Every square.
  @inlinable public static var all: Bitboard { Bitboard(bits: .max) }

  static var lightSquares: Bitboard { Bitboard(bits: 0x55AA_55AA_55AA_55AA) }
  static var backRanks: Bitboard { rank(0) | rank(7) }
  static func file(_ file: Int) -> Bitboard { Bitboard(bits: 0x0101_0101_0101_0101 &<< UInt64(file & 7)) }
  static func rank(_ rank: Int) -> Bitboard { Bitboard(bits: 0xFF &<< UInt64((rank & 7) * 8)) }

  /// The squares from one to another on the same rank, both included.
  static func span(_ one: Square, _ other: Square) -> Bitboard {
    let low = Swift.min(one.index, other.index)
    let high = Swift.max(one.index, other.index)
    return Bitboard(bits: (.max &<< UInt64(low)) & (.max &>> UInt64(63 - high)))
  }

  /// Whether the set has no square.
  @inlinable public var isEmpty: Bool { bits == 0 }
  /// The number of squares.
  @inlinable public var count: Int { bits.nonzeroBitCount }
  /// The square with the lowest index.
  @inlinable public var first: Square? { isEmpty ? nil : Square(wrapping: bits.trailingZeroBitCount) }
  /// The square with the highest index.
  @inlinable public var last: Square? { isEmpty ? nil : Square(wrapping: 63 - bits.leadingZeroBitCount) }

  /// The square of a set of exactly one.
  var only: Square? { bits & (bits &- 1) == 0 ? first : nil }

  /// Whether the set has this square.
  @inlinable public func contains(_ square: Square) -> Bool { !(self & Bitboard(square)).isEmpty }

  /// Removes and returns the square with the lowest index.
  @inlinable public mutating func next() -> Square? {
    defer { bits &= bits &- 1 }
    return first
  }

  /// The squares in both sets.
  @inlinable public static func & (one: Self, other: Self) -> Self { Self(bits: one.bits & other.bits) }
  /// The squares in either set.
  @inlinable public static func | (one: Self, other: Self) -> Self { Self(bits: one.bits | other.bits) }
  /// The squares of the first set that the second lacks.
  @inlinable public static func - (one: Self, other: Self) -> Self { Self(bits: one.bits & ~other.bits) }

  static func |= (one: inout Self, other: Self) { one = one | other }
  static func -= (one: inout Self, other: Self) { one = one - other }
}

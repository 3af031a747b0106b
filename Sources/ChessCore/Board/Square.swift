/// One of the 64 squares.
public struct Square: Hashable, Sendable, CaseIterable, CustomStringConvertible {
  @usableFromInline let storage: UInt8

  /// Every square, from a1 along the ranks to h8.
  public static let allCases: [Square] = (0..<64).map(Square.init(wrapping:))

  @inlinable package init(wrapping index: Int) {
    storage = UInt8(truncatingIfNeeded: index & 63)
  }

  /// The square at a file and a rank that count from 0, or nil off the board.
  @inlinable public init?(file: Int, rank: Int) {
    guard (0..<8).contains(file), (0..<8).contains(rank) else { return nil }
    self.init(wrapping: rank * 8 + file)
  }

  /// The square with a name such as "e4", or nil.
  public init?(_ name: some StringProtocol) {
    let bytes = Array(name.utf8.prefix(3))
    guard bytes.count == 2 else { return nil }
    self.init(
      file: Int(bytes[0] | 0x20) - Int(UInt8(ascii: "a")), rank: Int(bytes[1]) - Int(UInt8(ascii: "1")))
  }

  /// 0 for a1, 1 for b1, up to 63 for h8.
  @inlinable public var index: Int { Int(storage) }
  /// 0 for the a-file, up to 7.
  @inlinable public var file: Int { index & 7 }
  /// 0 for the first rank, up to 7.
  @inlinable public var rank: Int { index >> 3 }
  /// Whether this is a light square, as h1 is.
  @inlinable public var isLight: Bool { (file ^ rank) & 1 == 1 }

  /// The square's name, such as "e4".
  public var description: String { fileName + rankName }

  package var fileName: String { String(UnicodeScalar(UInt8(ascii: "a") + storage & 7)) }
  package var rankName: String { String(rank + 1) }

  func onFile(_ file: Int) -> Square { Square(wrapping: rank * 8 + file) }
  func onRank(_ rank: Int) -> Square { Square(wrapping: rank * 8 + file) }
}

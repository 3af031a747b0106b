/// A side's pawn, knight, bishop, rook, queen or king.
public struct Piece: Hashable, Sendable, CaseIterable {
  /// What a piece is, whoever owns it.
  public enum Kind: UInt8, CaseIterable, Sendable {
    case pawn, knight, bishop, rook, queen, king

    /// The capital letter of English notation.
    public var letter: Character { Character(UnicodeScalar(asciiLetter)) }

    /// The English name, in lower case.
    public var name: String { ["pawn", "knight", "bishop", "rook", "queen", "king"][Int(rawValue)] }

    var asciiLetter: UInt8 {
      switch self {
      case .pawn: UInt8(ascii: "P")
      case .knight: UInt8(ascii: "N")
      case .bishop: UInt8(ascii: "B")
      case .rook: UInt8(ascii: "R")
      case .queen: UInt8(ascii: "Q")
      case .king: UInt8(ascii: "K")
      }
    }

    /// The kind with this English letter, in either case.
    @inline(__always) init?(asciiLetter: UInt8) {
      switch asciiLetter & ~0x20 {
      case UInt8(ascii: "P"): self = .pawn
      case UInt8(ascii: "N"): self = .knight
      case UInt8(ascii: "B"): self = .bishop
      case UInt8(ascii: "R"): self = .rook
      case UInt8(ascii: "Q"): self = .queen
      case UInt8(ascii: "K"): self = .king
      default: return nil
      }
    }
  }

  /// The owner.
  public var side: Side
  /// What it is.
  public var kind: Kind

  /// The twelve pieces: White's from pawn to king, then Black's.
  public static let allCases: [Piece] = Side.allCases.flatMap { side in
    Kind.allCases.map { Piece(side, $0) }
  }

  /// Creates a piece.
  @inlinable public init(_ side: Side, _ kind: Kind) {
    self.side = side
    self.kind = kind
  }

  /// The piece's place in `allCases`.
  @inlinable package var index: Int { Int(side.rawValue) * 6 + Int(kind.rawValue) }

  package var fenLetter: UInt8 { side == .white ? kind.asciiLetter : kind.asciiLetter | 0x20 }

  init?(fenLetter: UInt8) {
    guard let kind = Kind(asciiLetter: fenLetter) else { return nil }
    self.init(fenLetter & 0x20 == 0 ? .white : .black, kind)
  }
}

/// The pieces that Crazyhouse players hold in hand.
public struct Pockets: Hashable, Sendable {
  private var counts: SIMD16<UInt8> = .zero

  /// Two empty pockets.
  public init() {}

  /// How many of this piece its side holds, up to 255.
  public subscript(piece: Piece) -> Int {
    get { Int(counts[piece.index]) }
    set { counts[piece.index] = UInt8(clamping: newValue) }
  }

  /// Whether both pockets are empty.
  public var isEmpty: Bool { counts == .zero }
}

/// Writes bits, and holds a match back for as long as it can be made longer.
///
/// Unsafe code: `capacity` must allow two bytes a literal and six a match, since no code is longer.
struct MatchWriter: ~Copyable {
  private let lengths: [Bits]
  private let start: UnsafeMutableRawPointer
  private var end: UnsafeMutableRawPointer
  private var spare: Bits = Bits()
  private var distance: Bits = Bits()
  private var length: Int = 0

  init(lengths: [Bits], capacity: Int) {
    self.lengths = lengths
    start = .allocate(byteCount: capacity + 8, alignment: 8)
    end = start
  }

  deinit { start.deallocate() }

  @inline(__always) func isMatching(_ other: Bits) -> Bool {
    length > 0 && distance.value == other.value && distance.count == other.count
  }

  /// - Parameter length: At least 3, unless it continues a match.
  @inline(__always) mutating func match(_ distance: Bits, length: Int) {
    if !isMatching(distance) { flush() }
    self.distance = distance
    self.length &+= length
  }

  @inline(__always) mutating func write(_ bits: Bits) {
    flush()
    put(bits)
  }

  mutating func finish() -> [UInt8] {
    put(Bits(count: 7))
    return Array(UnsafeRawBufferPointer(start: start, count: end - start))
  }

  @inline(__always) private mutating func flush() {
    while length > 0 {
      // What is left over must be a match too.
      let part = length <= DeflateCode.longestMatch ? length : min(DeflateCode.longestMatch, length &- 3)
      put(lengths[part])
      put(distance)
      length &-= part
    }
  }

  @inline(__always) private mutating func put(_ bits: Bits) {
    spare.value |= bits.value &<< UInt64(truncatingIfNeeded: spare.count)
    spare.count &+= bits.count
    end.storeBytes(of: spare.value.littleEndian, as: UInt64.self)
    end += spare.count &>> 3
    spare.value &>>= UInt64(truncatingIfNeeded: spare.count & ~7)
    spare.count &= 7
  }
}

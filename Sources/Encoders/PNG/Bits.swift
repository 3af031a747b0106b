/// Up to 56 bits, lowest first.
struct Bits {
  var value: UInt64 = 0
  var count: Int = 0

  static func + (one: Bits, other: Bits) -> Bits {
    Bits(value: one.value | other.value << UInt64(one.count), count: one.count + other.count)
  }
}

extension [Bits] {
  /// Adds bits, packing them into the last element where they fit.
  mutating func pack(_ bits: Bits, from start: Int = 0) {
    if count > start, self[count - 1].count + bits.count <= 56 {
      self[count - 1] = self[count - 1] + bits
    } else {
      append(bits)
    }
  }
}

/// Up to 56 bits, lowest first.
struct Bits {
  var value: UInt64 = 0
  var count: Int = 0

  static func + (one: Bits, other: Bits) -> Bits {
    Bits(
      value: one.value | other.value &<< UInt64(truncatingIfNeeded: one.count),
      count: one.count &+ other.count)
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

/// A canonical Huffman code as deflate uses it (RFC 1951).
struct Huffman {
  /// Per symbol; no bits for one that never occurs.
  let codes: [Bits]

  init(counts: [Int], longest: Int) {
    var counts = counts
    var lengths = Self.lengths(counts)
    while lengths.contains(where: { $0 > longest }) {
      counts = counts.map { ($0 + 1) / 2 }
      lengths = Self.lengths(counts)
    }
    // The first code of each length follows the last of the length before.
    var next = [UInt64](repeating: 0, count: longest + 2)
    for length in lengths where length > 0 { next[length + 1] += 1 }
    for length in 1...longest { next[length] = (next[length - 1] + next[length]) << 1 }
    codes = lengths.map { length in
      defer { next[length] += 1 }
      // Codes are sent highest bit first.
      return Bits(value: (0..<length).reduce(0) { $0 &<< 1 | next[length] &>> UInt64($1) & 1 }, count: length)
    }
  }

  /// Joins the two lightest trees until one is left. Joined ones come out ever heavier, so they need no sorting.
  private static func lengths(_ counts: [Int]) -> [Int] {
    let leaves = counts.indices.filter { counts[$0] > 0 }.map { counts[$0] << 16 | $0 }.sorted()
    var weights = leaves.map { $0 >> 16 }
    var parents = [Int](repeating: 0, count: max(2 * leaves.count - 1, 0))
    var (leaf, joined) = (0, leaves.count)
    while weights.count < parents.count {
      var weight = 0
      for _ in 0..<2 {
        let takesLeaf = leaf < leaves.count && (joined == weights.count || weights[leaf] <= weights[joined])
        let tree = takesLeaf ? leaf : joined
        if takesLeaf { leaf += 1 } else { joined += 1 }
        parents[tree] = weights.count
        weight += weights[tree]
      }
      weights.append(weight)
    }
    var depths = parents.map { _ in 0 }
    for tree in parents.indices.dropLast().reversed() { depths[tree] = depths[parents[tree]] + 1 }
    var lengths = counts.map { _ in 0 }
    for (leaf, depth) in zip(leaves, depths) { lengths[leaf & 0xFFFF] = depth }
    return lengths
  }
}

/// A set of 64-bit hashes in at most 20 bytes each. It grows a small part at a time, so that growing
/// adds nothing to the peak. Two names with one hash would only cost one of them a needless number.
struct FingerprintSet {
  private var tables: [[Int]] = Array(repeating: [Int](repeating: 0, count: 16), count: 256)
  private var counts: [Int] = Array(repeating: 0, count: 256)

  /// Returns false if it was there already.
  mutating func insert(_ hash: Int) -> Bool {
    let part = hash & 0xFF
    if counts[part] * 5 >= tables[part].count * 4 {
      var larger = [Int](repeating: 0, count: tables[part].count * 2)
      for old in tables[part] where old != 0 { _ = Self.insert(old, into: &larger) }
      tables[part] = larger
    }
    guard Self.insert(hash | 1, into: &tables[part]) else { return false }
    counts[part] += 1
    return true
  }

  private static func insert(_ value: Int, into table: inout [Int]) -> Bool {
    var slot = value >> 8 & (table.count - 1)
    while table[slot] != 0, table[slot] != value { slot = (slot + 1) & (table.count - 1) }
    defer { table[slot] = value }
    return table[slot] == 0
  }
}

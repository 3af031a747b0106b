/// Writes the coded rows of tiles side by side. What repeats the row above becomes one match from tile to tile.
///
/// Unsafe code: the columns' rows lie inside `rows`, and the rows' bits inside `store`.
struct TileJoiner {
  /// A cell that has something to write in a row.
  struct Column {
    let firstRow: Int
    /// The pixels of the plain cells before it.
    let gap: Int
    /// A row of it as a copy of an earlier cell; no bits if there is none.
    let twin: Bits
  }

  private var stream: BitStream
  /// The byte that starts a row.
  private let filter: Bits
  /// So many pixels repeat the row above, and are yet to be written.
  private var repeated: Int = 0

  init(_ stream: BitStream, filter: Bits) {
    self.stream = stream
    self.filter = filter
  }

  /// - Parameters:
  ///   - lines: Counted from the top of the cells.
  ///   - rest: The pixels of the plain cells after the last column.
  ///   - repeats: By length, a match with the row above.
  @inline(never) mutating func write(
    _ lines: Range<Int>, of columns: [Column], rest: Int, rows: UnsafePointer<Tile.Scanline>,
    store: UnsafePointer<Bits>, repeats: UnsafePointer<Bits>
  ) {
    // A copy can stay in registers.
    var joiner = self
    for y in lines {
      if joiner.repeated > 0 { joiner.repeated &+= 1 } else { joiner.stream.put(filter) }
      for column in columns {
        let line = rows + (column.firstRow &+ y)
        joiner.repeated &+= column.gap
        if column.twin.count > 0, line.pointee.bitCount > column.twin.count {
          joiner.writeRepeated(repeats)
          joiner.stream.put(column.twin)
          continue
        }
        joiner.repeated &+= line.pointee.leading
        if line.pointee.bitCount > 0 {
          joiner.writeRepeated(repeats)
          for part in line.pointee.middle { joiner.stream.put(store[part]) }
        }
        joiner.repeated &+= line.pointee.trailing
      }
      joiner.repeated &+= rest
    }
    self = joiner
  }

  mutating func finish(repeats: UnsafePointer<Bits>) -> BitStream {
    writeRepeated(repeats)
    return stream
  }

  @inline(__always) private mutating func writeRepeated(_ repeats: UnsafePointer<Bits>) {
    while _slowPath(repeated > DeflateCode.longestMatch) {
      // What is left over must be a match too.
      let part = min(DeflateCode.longestMatch, repeated &- 3)
      stream.put(repeats[part])
      repeated &-= part
    }
    stream.put(repeats[repeated])
    repeated = 0
  }
}

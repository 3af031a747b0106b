import Drawing

/// Works out what a GIF frame has to repaint, as runs of one palette index.
///
/// A run is repainted whole if any of its pixels changed: unbroken runs compress better than exact holes.
///
/// Unsafe code: rows are read eight bytes at a time, into the slack that each buffer has after its end.
final class FrameDelta {
  struct Run {
    let x: UInt16
    let y: UInt16
    let length: UInt16
    let index: UInt8
  }

  /// The rectangle around the runs; empty if nothing changed.
  private(set) var bounds: Rect = Rect(width: 0, height: 0)
  private(set) var highestIndex: UInt8 = 0
  /// In raster order.
  var runs: UnsafeBufferPointer<Run> { UnsafeBufferPointer(start: storage, count: count) }
  private let width: Int
  /// What a viewer shows so far. It starts as the transparent index, which no colour has.
  private let shown: UnsafeMutablePointer<UInt8>
  private let row: UnsafeMutablePointer<UInt8>
  private var storage: UnsafeMutablePointer<Run>
  private var capacity: Int = 1 << 15
  private var count: Int = 0

  init(width: Int, height: Int) {
    self.width = width
    shown = .allocate(capacity: width * height + 16)
    shown.initialize(repeating: 0, count: width * height + 16)
    row = .allocate(capacity: width + 16)
    row.initialize(repeating: 0, count: width + 16)
    storage = .allocate(capacity: capacity)
  }

  deinit {
    shown.deallocate()
    row.deallocate()
    storage.deallocate()
  }

  /// - Parameter region: Inside the canvas, which has the size that this was made for.
  func update(from canvas: Bitmap, in region: Region, through mapper: PaletteMapper) {
    count = 0
    var rest = region.rects[...]
    while let first = rest.first {
      let band = rest.prefix { $0.y == first.y }
      for y in first.y..<first.bottom {
        reserveRow()
        for rect in band {
          mapper.map(canvas.pixels + (y * width + rect.x), count: rect.width, into: row)
          appendRuns(x: rect.x, y: y, length: rect.width)
        }
      }
      rest = rest.dropFirst(band.count)
    }
    var (left, right, highest): (Int, Int, UInt8) = (.max, 0, 0)
    for run in runs {
      (left, right, highest) = (
        min(left, Int(run.x)), max(right, Int(run.x) &+ Int(run.length)), max(highest, run.index)
      )
    }
    let (top, bottom) = (Int(runs.first?.y ?? 0), runs.last.map { Int($0.y) + 1 } ?? 0)
    bounds =
      count == 0
      ? Rect(width: 0, height: 0) : Rect(x: left, y: top, width: right - left, height: bottom - top)
    highestIndex = highest
  }

  /// Takes 64 pixels at a time as two bit masks: where a run ends, and where a pixel changed.
  private func appendRuns(x: Int, y: Int, length: Int) {
    let (row, old, storage) = (row, shown + (y &* width &+ x), storage)
    var (count, start, isChanged) = (count, 0, false)
    row[length] = ~row[length &- 1]
    for base in stride(from: 0, to: length, by: 64) {
      let size = min(64, length &- base)
      var (ends, changes): (UInt64, UInt64) = (0, 0)
      for offset in stride(from: 0, to: size, by: 8) {
        let here = Self.load(row + (base &+ offset))
        ends |= Self.nonzeroBytes(here ^ Self.load(row + (base &+ offset &+ 1))) &<< UInt64(offset)
        changes |= Self.nonzeroBytes(here ^ Self.load(old + (base &+ offset))) &<< UInt64(offset)
      }
      let valid = UInt64.max &>> UInt64(64 &- size)
      (ends, changes) = (ends & valid, changes & valid)
      while ends != 0 {
        let (through, end) = (ends ^ (ends &- 1), base &+ ends.trailingZeroBitCount &+ 1)
        storage[count] = Run(
          x: UInt16(truncatingIfNeeded: x &+ start), y: UInt16(truncatingIfNeeded: y),
          length: UInt16(truncatingIfNeeded: end &- start), index: row[start])
        count &+= (changes & through) | (isChanged ? 1 : 0) != 0 ? 1 : 0
        (start, isChanged, changes, ends) = (end, false, changes & ~through, ends & ~through)
      }
      isChanged = isChanged || changes != 0
    }
    old.update(from: row, count: length)
    self.count = count
  }

  @inline(__always) private static func load(_ bytes: UnsafePointer<UInt8>) -> UInt64 {
    UInt64(littleEndian: UnsafeRawPointer(bytes).loadUnaligned(as: UInt64.self))
  }

  /// One bit for each byte that is not zero.
  @inline(__always) private static func nonzeroBytes(_ word: UInt64) -> UInt64 {
    let low: UInt64 = 0x7F7F_7F7F_7F7F_7F7F
    let highBits = (((word & low) &+ low) | word) & ~low
    return (highBits &* 0x0002_0408_1020_4081) &>> 56
  }

  private func reserveRow() {
    guard count + width >= capacity else { return }
    capacity = (count + width) * 2
    let larger = UnsafeMutablePointer<Run>.allocate(capacity: capacity)
    larger.moveInitialize(from: storage, count: count)
    storage.deallocate()
    storage = larger
  }
}

import Drawing
import Libc

/// GIF's LZW for an image given as runs. Its output equals giflib's, byte for byte.
///
/// Most of a frame is long transparent runs. For each index it keeps the code of every run length in the
/// dictionary, and so crosses a run in one step per code instead of one per pixel.
///
/// Unsafe code: the tables have a row of `stride` codes per index, and no code or run length passes 4095.
final class RunLZW {
  /// The longest such string that was seen, and the last one that a run ended on. Rows repeat, so one of
  /// them is nearly always where the next run is going. No length means none.
  private struct Shortcuts {
    var longest: (length: UInt16, code: UInt16) = (0, 0)
    var latest: (length: UInt16, code: UInt16) = (0, 0)
  }

  /// A little over 4096, so that the rows do not all compete for the same cache sets.
  private static let stride: Int = 4096 + 32
  /// `[index][code]`: the code for that string with the index appended, or 0.
  private let children: UnsafeMutablePointer<UInt16>
  /// `[index][length]`: the code for a run of that length.
  private let runCodes: UnsafeMutablePointer<UInt16>
  /// Per index, the longest run in the dictionary.
  private let longest: UnsafeMutablePointer<Int32> = .allocate(capacity: 256)
  /// Per code, its place in `children`. Clearing undoes these instead of wiping the table.
  private let places: UnsafeMutablePointer<Int32> = .allocate(capacity: 4096)
  /// Per code, strings that go on from it with more of its last index.
  private let shortcuts: UnsafeMutablePointer<Shortcuts> = .allocate(capacity: 4096)
  private var output: UnsafeMutableRawBufferPointer = .allocate(byteCount: 0, alignment: 8)

  /// - Parameter depth: The most bits per index that any image will have, from 2 to 8.
  init(depth: Int) throws(EncodingFailure) {
    // calloc leaves the pages that are never used untouched.
    guard let tables = calloc(2 * Self.stride << depth, 2)?.assumingMemoryBound(to: UInt16.self) else {
      throw EncodingFailure("out of memory")
    }
    children = tables
    runCodes = tables + Self.stride << depth
    for index in 0..<1 << depth { runCodes[index * Self.stride + 1] = UInt16(index) }
  }

  deinit {
    free(children)
    longest.deallocate()
    places.deallocate()
    shortcuts.deallocate()
    output.deallocate()
  }

  /// Encodes the rectangle `bounds`, with index 0 wherever no run lies. The bytes are valid until the next
  /// call.
  func encode(_ runs: UnsafeBufferPointer<FrameDelta.Run>, in bounds: Rect, depth: Int)
    -> UnsafeRawBufferPointer
  {
    // At worst a pixel takes a 12-bit code, and each dictionary one more to clear it.
    let room = bounds.width * bounds.height * 2 + 64
    if output.count < room {
      output.deallocate()
      output = .allocate(byteCount: room, alignment: 8)
    }
    guard let start = output.baseAddress else { return UnsafeRawBufferPointer(start: nil, count: 0) }
    var coder = Coder(self, depth: depth, output: start)
    let (width, origin) = (bounds.width, bounds.y * bounds.width + bounds.x)
    // Gaps and runs take turns at one call, which is then inlined with the coder's state in registers.
    let total = width * bounds.height
    var (done, next) = (0, 0)
    while done < total {
      let offset = next < runs.count ? Int(runs[next].y) &* width &+ Int(runs[next].x) &- origin : total
      let isGap = offset > done
      let (index, length) = isGap ? (0, offset &- done) : (Int(runs[next].index), Int(runs[next].length))
      coder.add(index, count: length)
      (done, next) = (done &+ length, next &+ (isGap ? 0 : 1))
    }
    return UnsafeRawBufferPointer(start: start, count: coder.finish() - start)
  }

  /// The state of one image, as a local value that the compiler can keep in registers.
  private struct Coder {
    private let children: UnsafeMutablePointer<UInt16>
    private let runCodes: UnsafeMutablePointer<UInt16>
    private let longest: UnsafeMutablePointer<Int32>
    private let places: UnsafeMutablePointer<Int32>
    private let shortcuts: UnsafeMutablePointer<Shortcuts>
    private let depth: Int
    private var output: UnsafeMutableRawPointer
    private var bits: UInt64 = 0
    private var bitCount: Int = 0
    private var codeWidth: Int
    private var nextCode: Int
    /// The string matched so far, or -1 before the first pixel.
    private var code: Int = -1
    /// If that string is one run: its index and its length. Otherwise the index is -1.
    private var runIndex: Int = -1
    private var runLength: Int = 0

    @inline(__always) init(_ tables: RunLZW, depth: Int, output: UnsafeMutableRawPointer) {
      (children, runCodes, longest, places) = (
        tables.children, tables.runCodes, tables.longest, tables.places
      )
      (shortcuts, self.depth) = (tables.shortcuts, depth)
      self.output = output
      (codeWidth, nextCode) = (depth + 1, 1 << depth + 2)
      longest.initialize(repeating: 1, count: 1 << depth)
      emit(1 << depth)
    }

    /// `@inline(__always)` gives up on a body of this size.
    @_transparent mutating func add(_ index: Int, count: Int) {
      let row = index &* RunLZW.stride
      var left = count
      if _slowPath(code < 0) { (code, runIndex, runLength, left) = (index, index, 1, left &- 1) }
      while left > 0 {
        if runIndex == index {
          let known = Int(longest[index])
          if runLength &+ left <= known {
            runLength &+= left
            code = Int(runCodes[row &+ runLength])
            return
          }
          left &-= known &- runLength
          emit(Int(runCodes[row &+ known]))
          runCodes[row &+ known &+ 1] = UInt16(truncatingIfNeeded: nextCode)
          longest[index] = Int32(truncatingIfNeeded: known &+ 1)
          places[nextCode] = 0
        } else if children[row &+ code] != 0 {
          (code, runIndex, left) = (Int(children[row &+ code]), -1, left &- 1)
          if left >= 4 { left &-= follow(row: row, atMost: left) }
          continue
        } else {
          emit(code)
          children[row &+ code] = UInt16(truncatingIfNeeded: nextCode)
          places[nextCode] = Int32(truncatingIfNeeded: row &+ code)
          shortcuts[nextCode] = Shortcuts()
        }
        (code, runIndex, runLength, left) = (index, index, 1, left &- 1)
        if _slowPath(nextCode == 4095) {
          emit(1 << depth)
          forget(upTo: 4096)
          (codeWidth, nextCode) = (depth + 1, 1 << depth + 2)
          longest.update(repeating: 1, count: 1 << depth)
        } else {
          nextCode &+= 1
        }
      }
    }

    /// Lengthens the string by as many of one index as the dictionary allows, and returns how many.
    @inline(__always) private mutating func follow(row: Int, atMost count: Int) -> Int {
      let known = shortcuts + code
      let best = Int(known.pointee.longest.length) <= count ? known.pointee.longest : known.pointee.latest
      var length = 0
      if best.length > 0, Int(best.length) <= count { (length, code) = (Int(best.length), Int(best.code)) }
      while length < count, children[row &+ code] != 0 {
        (length, code) = (length &+ 1, Int(children[row &+ code]))
      }
      let reached = (UInt16(truncatingIfNeeded: length), UInt16(truncatingIfNeeded: code))
      if reached.0 >= known.pointee.longest.length {
        known.pointee.longest = reached
      } else {
        known.pointee.latest = reached
      }
      return length
    }

    /// Returns the end of the output, and leaves the tables clean.
    @inline(__always) mutating func finish() -> UnsafeMutableRawPointer {
      emit(code)
      emit(1 << depth + 1)
      forget(upTo: nextCode)
      output.storeBytes(of: bits.littleEndian, as: UInt64.self)
      return output + (bitCount > 0 ? 1 : 0)
    }

    @inline(__always) private func forget(upTo end: Int) {
      for code in (1 << depth + 2)..<end { children[Int(places[code])] = 0 }
    }

    @inline(__always) private mutating func emit(_ code: Int) {
      bits |= UInt64(truncatingIfNeeded: code) &<< UInt64(truncatingIfNeeded: bitCount)
      bitCount &+= codeWidth
      output.storeBytes(of: bits.littleEndian, as: UInt64.self)
      output += bitCount &>> 3
      bits &>>= UInt64(truncatingIfNeeded: bitCount & ~7)
      bitCount &= 7
      codeWidth &+= nextCode &>> codeWidth
    }
  }
}

import CZlib

/// Compresses the rows of a PNG with exact colours into a zlib stream.
///
/// zlib looks for a match at every byte. Drawn pictures repeat whole pixels, so this looks at every pixel, and in
/// four places only: at its left, above, as far back as the last match, and where the same pixels were last seen.
///
/// Unsafe code: `history` has `slack` bytes after its last row, since reads and writes go by whole words.
struct PixelDeflater: ~Copyable {
  /// A literal if its length is 0.
  private struct Token {
    let length: UInt16
    let value: UInt16

    @inline(__always) var phrase: DeflateCode.Phrase {
      length == 0
        ? .literal(UInt8(truncatingIfNeeded: value)) : .match(length: Int(length), distance: Int(value))
    }
  }

  private static let slack: Int = 16
  private static let hashBits: Int = 13
  /// After the row that brings a block to so many, the next gets tables of its own.
  private static let blockTokens: Int = 1 << 14

  private let width: Int
  private let pixelSize: Int
  /// Each row starts with a filter byte.
  private let stride: Int
  /// The latest rows, as the file has them.
  private let history: UnsafeMutablePointer<UInt8>
  private let capacity: Int
  private var end: Int = 0
  /// The bytes that have left the history.
  private var dropped: Int = 0
  /// By the hash of two pixels, the low bits of the place in the stream where they last began a token.
  private let seen: UnsafeMutablePointer<UInt16> = .allocate(capacity: 1 << hashBits)
  private let tokens: UnsafeMutablePointer<Token>
  private var tokenCount: Int = 0
  private var checksum: UInt = 1
  private var stream: [UInt8] = DeflateCode.zlibHeader

  init(width: Int, keepsAlpha: Bool) {
    self.width = width
    pixelSize = keepsAlpha ? 4 : 3
    stride = width * pixelSize + 1
    capacity = 3 * DeflateCode.window + stride
    history = .allocate(capacity: capacity + Self.slack)
    tokens = .allocate(capacity: Self.blockTokens + stride)
    seen.initialize(repeating: 0, count: 1 << Self.hashBits)
  }

  deinit {
    history.deallocate()
    seen.deallocate()
    tokens.deallocate()
  }

  /// - Parameter row: Pixels as 0xAARRGGBB.
  mutating func add(_ row: UnsafePointer<UInt32>) {
    if tokenCount >= Self.blockTokens { writeBlock(isLast: false) }
    if end + stride > capacity {
      history.update(from: history + (end - DeflateCode.window), count: DeflateCode.window)
      dropped += end - DeflateCode.window
      end = DeflateCode.window
    }
    if pixelSize == 3 { add(row, pixelSize: 3) } else { add(row, pixelSize: 4) }
    checksum = adler32(checksum, history + end, UInt32(stride))
    end += stride
  }

  /// At least one row must have been added.
  mutating func finish() -> [UInt8] {
    writeBlock(isLast: true)
    stream += UInt32(checksum).bigEndianBytes
    return stream
  }

  @inline(__always) private mutating func add(_ row: UnsafePointer<UInt32>, pixelSize: Int) {
    let bytes = UnsafeMutableRawPointer(history)
    let (first, last) = (end + 1, end + stride)
    history[end] = 0
    for x in 0..<width {
      let rgba = row[x] &<< 8 | row[x] &>> 24
      bytes.storeBytes(of: rgba.bigEndian, toByteOffset: first &+ x &* pixelSize, as: UInt32.self)
    }
    // What is read past the row must not differ between runs.
    bytes.storeBytes(of: 0, toByteOffset: last, as: UInt64.self)

    let (seen, tokens, stride, dropped) = (seen, tokens, stride, dropped)
    var count = tokenCount
    @inline(__always) func emit(length: Int, _ value: Int) {
      tokens[count] = Token(
        length: UInt16(truncatingIfNeeded: length), value: UInt16(truncatingIfNeeded: value))
      count &+= 1
    }
    @inline(__always) func word(at place: Int) -> UInt64 {
      bytes.loadUnaligned(fromByteOffset: place, as: UInt64.self).littleEndian
    }
    emit(length: 0, 0)
    var place = first
    var recent = 0
    while place < last {
      let limit = min(last &- place, DeflateCode.longestMatch)
      var best = (length: 0, distance: 0)
      @inline(__always) func consider(_ distance: Int) {
        guard best.length < limit &- 2, distance > 0, distance <= min(place, DeflateCode.window) else {
          return
        }
        var length = 0
        while length < limit {
          let difference = word(at: place &+ length) ^ word(at: place &+ length &- distance)
          length &+= difference.trailingZeroBitCount &>> 3
          if difference != 0 { break }
        }
        length = min(length, limit) / pixelSize &* pixelSize
        if length > best.length { best = (length, distance) }
      }
      let pair = word(at: place) &<< UInt64(64 - 16 * pixelSize)
      let slot = Int(truncatingIfNeeded: (pair &* 0x9E37_79B9_7F4A_7C15) &>> UInt64(64 - Self.hashBits))
      let here = UInt16(truncatingIfNeeded: dropped &+ place)
      consider(pixelSize)
      consider(stride)
      consider(recent)
      consider(Int(here &- seen[slot]))
      seen[slot] = here
      if best.length > 0 {
        emit(length: best.length, best.distance)
        if best.distance != pixelSize, best.distance != stride { recent = best.distance }
        place &+= best.length
      } else {
        for offset in 0..<pixelSize { emit(length: 0, Int(history[place &+ offset])) }
        place &+= pixelSize
      }
    }
    tokenCount = count
  }

  private mutating func writeBlock(isLast: Bool) {
    let block = UnsafeBufferPointer(start: tokens, count: tokenCount)
    var counts = DeflateCode.Counts()
    for token in block { counts.add(token.phrase) }
    let code = DeflateCode(counts, isLast: isLast)
    var writer = MatchWriter(lengths: code.lengths, capacity: 6 * block.count + 1024)
    for bits in code.header { writer.write(bits) }
    for token in block { writer.write(code.bits(token.phrase)) }
    writer.write(code.end)
    // An empty stored block lets the next one start on a whole byte.
    if !isLast { writer.write(Bits(count: 3)) }
    stream += writer.finish()
    if !isLast { stream += [0, 0, 0xFF, 0xFF] }
    tokenCount = 0
  }
}

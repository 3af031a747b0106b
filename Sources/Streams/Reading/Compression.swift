import CBzip2
import CZlib
import CZstd

/// One library's streaming decompressor.
protocol Codec: AnyObject {
  var name: String { get }
  /// Unpacks what it can, or returns nil for damaged data. After a frame's end it starts on the next.
  func step(_ input: UnsafeBufferPointer<UInt8>, _ output: UnsafeMutableRawBufferPointer) -> CodecStep?
}

struct CodecStep {
  let consumed: Int
  let produced: Int
  let endsFrame: Bool
}

enum Compression {
  static func codec(for head: UnsafeBufferPointer<UInt8>) -> (any Codec)? {
    if head.starts(with: [0x1F, 0x8B]) { return Gzip() }
    if head.starts(with: "BZh".utf8), head.count > 3, (0x31...0x39).contains(head[3]) { return Bzip2() }
    // Parallel zstd starts with a skippable frame.
    let skippable =
      head.count > 3 && head[0] & 0xF0 == 0x50 && head.dropFirst().starts(with: [0x2A, 0x4D, 0x18])
    return skippable || head.starts(with: [0x28, 0xB5, 0x2F, 0xFD]) ? Zstd() : nil
  }
}

/// Reads all frames of an archive, and insists that the last one is whole.
final class Unpacker: ByteSource {
  private let packed: Window
  private let codec: any Codec
  private var isBetweenFrames: Bool = false

  init(_ packed: Window, codec: any Codec) {
    self.packed = packed
    self.codec = codec
  }

  var progress: Double? { packed.progress }

  func read(into buffer: UnsafeMutableRawBufferPointer) throws(StreamError) -> Int {
    while true {
      let input = try packed.available()
      if isBetweenFrames {
        if input.isEmpty { return 0 }
        // Block devices and tapes pad an archive with zeros.
        if input[0] == 0 {
          packed.consume(input.prefix { $0 == 0 }.count)
          continue
        }
      }
      guard let step = codec.step(input, buffer) else { throw failure("is damaged") }
      packed.consume(step.consumed)
      isBetweenFrames = step.endsFrame
      if step.produced > 0 { return step.produced }
      if step.consumed == 0, !step.endsFrame { throw failure("is cut short") }
    }
  }

  private func failure(_ state: String) -> StreamError {
    StreamError(file: packed.name, reason: "the \(codec.name) archive \(state)")
  }
}

/// zlib and libbz2 keep the address of their stream, so it lives on the heap.
private final class Gzip: Codec {
  let name: String = "gzip"
  private let stream: UnsafeMutablePointer<z_stream> = .allocate(capacity: 1)

  init() {
    stream.initialize(to: z_stream())
    inflateInit2_(stream, MAX_WBITS + 16, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
  }

  deinit {
    inflateEnd(stream)
    stream.deallocate()
  }

  func step(_ input: UnsafeBufferPointer<UInt8>, _ output: UnsafeMutableRawBufferPointer) -> CodecStep? {
    stream.pointee.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
    stream.pointee.avail_in = UInt32(input.count)
    stream.pointee.next_out = output.baseAddress?.assumingMemoryBound(to: UInt8.self)
    stream.pointee.avail_out = UInt32(output.count)
    let status = inflate(stream, Z_NO_FLUSH)
    guard [Z_OK, Z_STREAM_END, Z_BUF_ERROR].contains(status) else { return nil }
    defer { if status == Z_STREAM_END { inflateReset(stream) } }
    return CodecStep(
      consumed: input.count - Int(stream.pointee.avail_in),
      produced: output.count - Int(stream.pointee.avail_out),
      endsFrame: status == Z_STREAM_END)
  }
}

private final class Bzip2: Codec {
  let name: String = "bzip2"
  private let stream: UnsafeMutablePointer<bz_stream> = .allocate(capacity: 1)

  init() {
    stream.initialize(to: bz_stream())
    BZ2_bzDecompressInit(stream, 0, 0)
  }

  deinit {
    BZ2_bzDecompressEnd(stream)
    stream.deallocate()
  }

  func step(_ input: UnsafeBufferPointer<UInt8>, _ output: UnsafeMutableRawBufferPointer) -> CodecStep? {
    stream.pointee.next_in = UnsafeMutableRawPointer(mutating: input.baseAddress)?.assumingMemoryBound(
      to: CChar.self)
    stream.pointee.avail_in = UInt32(input.count)
    stream.pointee.next_out = output.baseAddress?.assumingMemoryBound(to: CChar.self)
    stream.pointee.avail_out = UInt32(output.count)
    let status = BZ2_bzDecompress(stream)
    guard status == BZ_OK || status == BZ_STREAM_END else { return nil }
    let step = CodecStep(
      consumed: input.count - Int(stream.pointee.avail_in),
      produced: output.count - Int(stream.pointee.avail_out),
      endsFrame: status == BZ_STREAM_END)
    if step.endsFrame {
      BZ2_bzDecompressEnd(stream)
      BZ2_bzDecompressInit(stream, 0, 0)
    }
    return step
  }
}

private final class Zstd: Codec {
  let name: String = "zstd"
  private let stream: OpaquePointer? = ZSTD_createDStream()

  deinit { ZSTD_freeDStream(stream) }

  func step(_ input: UnsafeBufferPointer<UInt8>, _ output: UnsafeMutableRawBufferPointer) -> CodecStep? {
    var source = ZSTD_inBuffer(src: input.baseAddress, size: input.count, pos: 0)
    var target = ZSTD_outBuffer(dst: output.baseAddress, size: output.count, pos: 0)
    let status = ZSTD_decompressStream(stream, &target, &source)
    guard ZSTD_isError(status) == 0 else { return nil }
    return CodecStep(consumed: source.pos, produced: target.pos, endsFrame: status == 0)
  }
}

import CZlib

/// zlib and libbz2 keep the address of their stream, so it lives on the heap.
final class Gzip: Codec {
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

  func step(_ input: UnsafeBufferPointer<UInt8>, _ output: UnsafeMutableRawBufferPointer) throws(CodecFault)
    -> CodecStep
  {
    stream.pointee.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
    stream.pointee.avail_in = UInt32(input.count)
    stream.pointee.next_out = output.baseAddress?.assumingMemoryBound(to: UInt8.self)
    stream.pointee.avail_out = UInt32(output.count)
    let status = inflate(stream, Z_NO_FLUSH)
    guard [Z_OK, Z_STREAM_END, Z_BUF_ERROR].contains(status) else { throw .damaged }
    defer { if status == Z_STREAM_END { inflateReset(stream) } }
    return CodecStep(
      consumed: input.count - Int(stream.pointee.avail_in),
      produced: output.count - Int(stream.pointee.avail_out),
      endsFrame: status == Z_STREAM_END)
  }
}

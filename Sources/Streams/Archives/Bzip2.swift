import CBzip2

final class Bzip2: Codec {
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

  func step(_ input: UnsafeBufferPointer<UInt8>, _ output: UnsafeMutableRawBufferPointer) throws(CodecFault)
    -> CodecStep
  {
    stream.pointee.next_in = UnsafeMutableRawPointer(mutating: input.baseAddress)?.assumingMemoryBound(
      to: CChar.self)
    stream.pointee.avail_in = UInt32(input.count)
    stream.pointee.next_out = output.baseAddress?.assumingMemoryBound(to: CChar.self)
    stream.pointee.avail_out = UInt32(output.count)
    let status = BZ2_bzDecompress(stream)
    guard status == BZ_OK || status == BZ_STREAM_END else { throw .damaged }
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

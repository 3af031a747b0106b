import CZstd

final class Zstd: Codec {
  let name: String = "zstd"
  private let stream: OpaquePointer? = ZSTD_createDStream()

  deinit { ZSTD_freeDStream(stream) }

  func step(_ input: UnsafeBufferPointer<UInt8>, _ output: UnsafeMutableRawBufferPointer) throws(CodecFault)
    -> CodecStep
  {
    var source = ZSTD_inBuffer(src: input.baseAddress, size: input.count, pos: 0)
    var target = ZSTD_outBuffer(dst: output.baseAddress, size: output.count, pos: 0)
    let status = ZSTD_decompressStream(stream, &target, &source)
    guard ZSTD_isError(status) == 0 else {
      throw ZSTD_getErrorCode(status) == ZSTD_error_frameParameter_windowTooLarge ? .windowTooLarge : .damaged
    }
    return CodecStep(consumed: source.pos, produced: target.pos, endsFrame: status == 0)
  }
}

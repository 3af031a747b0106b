/// One library's streaming decompressor.
protocol Codec: AnyObject {
  var name: String { get }
  /// Unpacks what it can. After a frame's end it starts on the next.
  func step(_ input: UnsafeBufferPointer<UInt8>, _ output: UnsafeMutableRawBufferPointer) throws(CodecFault)
    -> CodecStep
}

/// What is wrong, worded to follow "the archive".
enum CodecFault: String, Error {
  case damaged = "is damaged"
  case cutShort = "is cut short"
  case windowTooLarge = "needs more memory than the limit of 128 MiB; unpack it with \"zstd -d --long=31\""
}

struct CodecStep {
  let consumed: Int
  let produced: Int
  let endsFrame: Bool
}

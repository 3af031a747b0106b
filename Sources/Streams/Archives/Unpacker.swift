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
      let step: CodecStep
      do { step = try codec.step(input, buffer) } catch { throw failure(error) }
      packed.consume(step.consumed)
      isBetweenFrames = step.endsFrame
      if step.produced > 0 { return step.produced }
      if step.consumed == 0, !step.endsFrame { throw failure(.cutShort) }
    }
  }

  private func failure(_ fault: CodecFault) -> StreamError {
    StreamError(file: packed.name, reason: "the \(codec.name) archive \(fault.rawValue)")
  }
}

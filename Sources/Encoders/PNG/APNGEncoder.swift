import Drawing
import Streams

/// Writes an animated PNG in full colour. libpng compresses each changed rectangle; this adds the
/// animation's chunks, which libpng does not know.
package final class APNGEncoder: AnimationEncoder {
  private let settings: EncoderSettings
  private let sink: any ByteSink
  private var sequence: UInt32 = 0

  /// - Parameter frameCount: The file has to say it before its first frame.
  package init(_ settings: EncoderSettings, frameCount: Int, sink: any ByteSink) throws {
    self.settings = settings
    self.sink = sink
    try sink.write(
      PNGChunk.header(width: settings.width, height: settings.height, .rgba)
        + PNGChunk.text(settings.metadata))
    try sink.write(
      PNGChunk.make("acTL", UInt32(frameCount).bigEndianBytes + UInt32(settings.plays ?? 0).bigEndianBytes))
  }

  package func add(_ shot: Shot) throws {
    let (rect, bitmap) = shot.patch()
    let isFirst = sequence == 0
    // The delay is a fraction of two 16-bit numbers.
    let unit = [1, 10, 100].first { shot.length / $0 <= UInt16.max } ?? 1000
    let delay =
      UInt16(clamping: (shot.length + unit / 2) / unit).bigEndianBytes + UInt16(1000 / unit).bigEndianBytes
    let place = [rect.width, rect.height, rect.x, rect.y].flatMap { UInt32($0).bigEndianBytes }
    try sink.write(PNGChunk.make("fcTL", nextNumber() + place + delay + [0, isFirst ? 0 : 1]))
    let data = PNGChunk.imageData(
      of: try PNGEncoder.encode(bitmap, keepsAlpha: true, effort: settings.effort))
    try sink.write(isFirst ? PNGChunk.make("IDAT", data) : PNGChunk.make("fdAT", nextNumber() + data))
  }

  package func finish() throws { try sink.write(PNGChunk.end) }

  private func nextNumber() -> [UInt8] {
    defer { sequence += 1 }
    return sequence.bigEndianBytes
  }
}

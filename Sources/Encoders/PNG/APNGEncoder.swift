import Drawing
import Streams

/// Writes an animated PNG in full colour. libpng compresses each changed rectangle; this adds the
/// animation's chunks, which libpng does not know.
package struct APNGEncoder {
  private let sink: any ByteSink
  private var sequence: UInt32 = 0

  package static let encode: Encoder = { clip, settings, context, sink in
    let frames = VariableRateFrames(of: clip, cadence: settings.cadence)
    let control = UInt32(frames.count).bigEndianBytes + UInt32(settings.plays ?? 0).bigEndianBytes
    try sink.write(PNGChunk.header(width: clip.bounds.width, height: clip.bounds.height, .rgba))
    try sink.write(PNGChunk.text(settings.metadata) + PNGChunk.make("acTL", control))
    var encoder = APNGEncoder(sink: sink)
    let canvas = Canvas(clip.bounds, compositor: context.compositor)
    try frames.visit { moment, milliseconds in
      let (rect, bitmap) = canvas.cutout(of: try canvas.show(context.picture(of: clip, at: moment)))
      let png = try PNGEncoder.encode(bitmap, keepsAlpha: true, effort: settings.effort)
      try encoder.add(PNGChunk.imageData(of: png), in: rect, milliseconds: milliseconds)
    }
    try sink.write(PNGChunk.end)
  }

  private mutating func add(_ data: [UInt8], in rect: Rect, milliseconds: Int) throws {
    let isFirst = sequence == 0
    // The delay is a fraction of two 16-bit numbers.
    let unit = [1, 10, 100].first { milliseconds / $0 <= UInt16.max } ?? 1000
    let delay =
      UInt16(clamping: (milliseconds + unit / 2) / unit).bigEndianBytes + UInt16(1000 / unit).bigEndianBytes
    let place = [rect.width, rect.height, rect.x, rect.y].flatMap { UInt32($0).bigEndianBytes }
    try sink.write(PNGChunk.make("fcTL", nextNumber() + place + delay + [0, isFirst ? 0 : 1]))
    try sink.write(isFirst ? PNGChunk.make("IDAT", data) : PNGChunk.make("fdAT", nextNumber() + data))
  }

  private mutating func nextNumber() -> [UInt8] {
    defer { sequence += 1 }
    return sequence.bigEndianBytes
  }
}

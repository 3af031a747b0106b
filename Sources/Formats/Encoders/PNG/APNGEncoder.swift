import CZlib
import Drawing
import Streams

/// Writes an animated PNG, each frame holding only what changed.
package struct APNGEncoder {
  private let clip: any Clip
  private let settings: EncoderSettings
  private let context: EncoderContext
  private let sink: any ByteSink
  private var sequence: UInt32 = 0

  package static let encode: Encoder = { clip, settings, context, sink in
    var encoder = APNGEncoder(clip: clip, settings: settings, context: context, sink: sink)
    try settings.usesPalette ? encoder.writeIndexed() : encoder.writeExact()
  }

  private mutating func writeExact() throws {
    let canvas = Canvas(clip.bounds, compositor: context.compositor)
    try write(.rgba, colorChunks: []) {
      [effort = settings.effort, keepsAlpha = settings.keepsAlpha] picture in
      let (rect, bitmap) = canvas.cutout(of: try canvas.show(picture), replaces: keepsAlpha)
      return (rect, PNGChunk.imageData(of: try PNGEncoder.encode(bitmap, keepsAlpha: true, effort: effort)))
    }
  }

  private mutating func writeIndexed() throws {
    var canvas = try IndexedCanvas(for: clip, settings: settings, context: context)
    let entries = ([0] + canvas.palette.colors).flatMap { $0.bigEndianBytes.dropFirst() }
    let level: Int32 = settings.effort == .fast ? 6 : 9
    try write(.indexed, colorChunks: PNGChunk.make("PLTE", entries) + PNGChunk.make("tRNS", [0])) { picture in
      let (rect, indices) = try canvas.show(picture)
      return (rect, try Self.compress(indices, width: rect.width, level: level))
    }
  }

  private mutating func write(
    _ type: PNGChunk.ColorType, colorChunks: [UInt8], frame: (Picture) throws -> (rect: Rect, data: [UInt8])
  ) throws {
    let frames = VariableRateFrames(of: clip, cadence: settings.cadence)
    let control = UInt32(frames.count).bigEndianBytes + UInt32(settings.plays ?? 0).bigEndianBytes
    try sink.write(PNGChunk.header(width: clip.bounds.width, height: clip.bounds.height, type))
    try sink.write(PNGChunk.text(settings.metadata) + PNGChunk.make("acTL", control) + colorChunks)
    try frames.visit { moment, milliseconds in
      let (rect, data) = try frame(context.picture(of: clip, at: moment))
      try add(data, in: rect, milliseconds: milliseconds)
    }
    try sink.write(PNGChunk.end)
  }

  /// Rows of indices, each after the byte that says that it is not filtered.
  private static func compress(_ indices: [UInt8], width: Int, level: Int32) throws -> [UInt8] {
    var rows: [UInt8] = []
    rows.reserveCapacity(indices.count + indices.count / width)
    for start in stride(from: 0, to: indices.count, by: width) {
      rows.append(0)
      rows += indices[start..<start + width]
    }
    var length = compressBound(UInt(rows.count))
    return try [UInt8](unsafeUninitializedCapacity: Int(length)) { packed, count in
      guard compress2(packed.baseAddress, &length, rows, UInt(rows.count), level) == Z_OK else {
        throw EncodingFailure("zlib could not compress a frame")
      }
      count = Int(length)
    }
  }

  private mutating func add(_ data: [UInt8], in rect: Rect, milliseconds: Int) throws {
    let isFirst = sequence == 0
    // The delay is a fraction of two 16-bit numbers.
    let unit = [1, 10, 100].first { milliseconds / $0 <= UInt16.max } ?? 1000
    let delay =
      UInt16(clamping: (milliseconds + unit / 2) / unit).bigEndianBytes + UInt16(1000 / unit).bigEndianBytes
    let place = [rect.width, rect.height, rect.x, rect.y].flatMap { UInt32($0).bigEndianBytes }
    try sink.write(
      PNGChunk.make("fcTL", nextNumber() + place + delay + [0, isFirst || settings.keepsAlpha ? 0 : 1]))
    try sink.write(isFirst ? PNGChunk.make("IDAT", data) : PNGChunk.make("fdAT", nextNumber() + data))
  }

  private mutating func nextNumber() -> [UInt8] {
    defer { sequence += 1 }
    return sequence.bigEndianBytes
  }
}

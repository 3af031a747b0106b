import CWebP
import Drawing
import Streams

/// Writes WebP. libwebp compresses each changed rectangle, and this puts the chunks around them:
/// libwebp's animation encoder would compare whole canvases to find what is known already.
///
/// The file starts with its length, so the compressed frames are held until the end.
package final class WebPEncoder: AnimationEncoder {
  private let settings: EncoderSettings
  private let sink: any ByteSink
  private let isAnimated: Bool
  private let body: HeldBytes = HeldBytes()

  package init(_ settings: EncoderSettings, isAnimated: Bool, sink: any ByteSink) {
    self.settings = settings
    self.isAnimated = isAnimated
    self.sink = sink
  }

  package func add(_ shot: Shot) throws {
    var (rect, bitmap) = shot.patch(alignedTo: 2)
    // Lossy colours would show as seams around the holes.
    if settings.quality != nil { bitmap = shot.canvas.cropped(to: rect) }
    let image = try compress(bitmap)
    guard isAnimated else { return try body.write(image) }
    let fields = [rect.x / 2, rect.y / 2, rect.width - 1, rect.height - 1, min(shot.length, 0xFF_FFFF)]
    try body.write(Self.chunk("ANMF", fields.flatMap(Self.threeBytes) + [0] + image))
    guard body.count < 1 << 31 else { throw EncodingFailure("the animation is too long for a WebP file") }
  }

  package func finish() throws {
    let xmp = settings.metadata.summary.isEmpty ? [] : Self.chunk("XMP ", Array(settings.metadata.xmp.utf8))
    let flags: UInt8 = (isAnimated ? 0x12 : 0) | (xmp.isEmpty ? 0 : 0x04)
    var head = Self.chunk(
      "VP8X", [flags, 0, 0, 0] + [settings.width - 1, settings.height - 1].flatMap(Self.threeBytes))
    if isAnimated {
      head += Self.chunk(
        "ANIM", [255, 255, 255, 255] + UInt16(clamping: settings.plays ?? 0).littleEndianBytes)
    }
    let length = UInt32(4 + head.count + body.count + xmp.count)
    try sink.write(Array("RIFF".utf8) + length.littleEndianBytes + "WEBP".utf8)
    try sink.write(head)
    try body.copy(to: sink)
    try sink.write(xmp)
  }

  /// The image's own chunk, without the file around it.
  private func compress(_ bitmap: Bitmap) throws(EncodingFailure) -> [UInt8] {
    var (config, picture, writer) = (WebPConfig(), WebPPicture(), WebPMemoryWriter())
    guard WebPConfigInit(&config) != 0, WebPPictureInit(&picture) != 0 else {
      throw EncodingFailure("libwebp has another version than its headers")
    }
    if let quality = settings.quality {
      (config.quality, config.use_sharp_yuv) = (Float(quality), 1)
    } else {
      WebPConfigLosslessPreset(&config, settings.effort == .fast ? 1 : 6)
      // Otherwise it writes to the pixels.
      config.exact = 1
    }
    (picture.width, picture.height) = (Int32(bitmap.width), Int32(bitmap.height))
    (picture.use_argb, picture.argb, picture.argb_stride, picture.writer) = (
      1, bitmap.pixels, picture.width, WebPMemoryWrite
    )
    WebPMemoryWriterInit(&writer)
    defer {
      WebPMemoryWriterClear(&writer)
      WebPPictureFree(&picture)
    }
    let succeeded = withUnsafeMutablePointer(to: &writer) {
      picture.custom_ptr = UnsafeMutableRawPointer($0)
      return withExtendedLifetime(bitmap) { WebPEncode(&config, &picture) != 0 }
    }
    guard succeeded else { throw EncodingFailure("libwebp failed with error \(picture.error_code.rawValue)") }
    return Array(UnsafeBufferPointer(start: writer.mem, count: writer.size).dropFirst(12))
  }

  private static func chunk(_ type: String, _ data: [UInt8]) -> [UInt8] {
    Array(type.utf8) + UInt32(data.count).littleEndianBytes + data + (data.count % 2 == 1 ? [0] : [])
  }

  private static func threeBytes(_ value: Int) -> [UInt8] { UInt32(value).littleEndianBytes.dropLast() }
}

extension Metadata {
  fileprivate var xmp: String {
    let fields = [("title", title), ("description", description)].compactMap { name, text in
      text.map {
        "<dc:\(name)><rdf:Alt><rdf:li xml:lang=\"x-default\">\($0.xmlEscaped)</rdf:li></rdf:Alt></dc:\(name)>"
      }
    }
    return
      "<x:xmpmeta xmlns:x=\"adobe:ns:meta/\"><rdf:RDF xmlns:rdf=\"http://www.w3.org/1999/02/22-rdf-syntax-ns#\">"
      + "<rdf:Description xmlns:dc=\"http://purl.org/dc/elements/1.1/\">\(fields.joined())</rdf:Description></rdf:RDF></x:xmpmeta>"
  }
}

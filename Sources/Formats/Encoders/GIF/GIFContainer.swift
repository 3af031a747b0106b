import CGif
import Drawing
import Streams

/// The blocks of a GIF file, written by giflib. Index 0 is transparent, and the palette follows it.
final class GIFContainer {
  /// Bits per index.
  let depth: Int

  private let sink: any ByteSink
  private var file: UnsafeMutablePointer<GifFileType>?
  /// giflib reports success from several calls whose write failed, so its callback only collects bytes.
  private let written: UnsafeMutablePointer<[UInt8]> = .allocate(capacity: 1)

  init(_ bounds: Rect, settings: EncoderSettings, palette: Palette, sink: any ByteSink) throws {
    written.initialize(to: [])
    self.sink = sink
    depth = Self.depth(forIndex: UInt8(palette.colors.count))
    guard max(bounds.width, bounds.height) <= UInt16.max else {
      throw EncodingFailure("the image is too large for a GIF")
    }
    file = EGifOpen(
      written,
      { file, bytes, count in
        let written = file?.pointee.UserData.assumingMemoryBound(to: [UInt8].self)
        written?.pointee += UnsafeBufferPointer(start: bytes, count: Int(count))
        return count
      }, nil)
    try check(file == nil ? GIF_ERROR : GIF_OK)
    EGifSetGifVersion(file, true)

    let entries = ([0] + palette.colors + repeatElement(0, count: 1 << depth - palette.colors.count - 1)).map
    {
      GifColorType(Red: UInt8($0 >> 16), Green: UInt8($0 >> 8 & 0xFF), Blue: UInt8($0 & 0xFF))
    }
    let map = GifMakeMapObject(Int32(entries.count), entries)
    defer { GifFreeMapObject(map) }
    try check(EGifPutScreenDesc(file, Int32(bounds.width), Int32(bounds.height), 8, 0, map))
    if settings.plays != 1 {
      // The block counts repeats after the first play, and 0 means for ever.
      let repeats = UInt16(clamping: (settings.plays ?? 1) - 1)
      try check(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE))
      try check(EGifPutExtensionBlock(file, 11, "NETSCAPE2.0"))
      try check(EGifPutExtensionBlock(file, 3, [1, UInt8(repeats & 0xFF), UInt8(repeats >> 8)] as [UInt8]))
      try check(EGifPutExtensionTrailer(file))
    }
    try check(EGifPutExtension(file, APPLICATION_EXT_FUNC_CODE, Int32(Maker.gif.utf8.count), Maker.gif))
    if !settings.metadata.summary.isEmpty { try check(EGifPutComment(file, settings.metadata.summary)) }
  }

  deinit {
    if file != nil { EGifCloseFile(file, nil) }
    written.deinitialize(count: 1)
    written.deallocate()
  }

  static func depth(forIndex highest: UInt8) -> Int { max(8 - highest.leadingZeroBitCount, 2) }

  /// Writes a frame whose pixels are LZW-coded already, at `depth` bits an index.
  func writeFrame(in rect: Rect, centiseconds: UInt16, depth: Int, codes: [UInt8]) throws {
    try beginFrame(in: rect, centiseconds: centiseconds, depth: depth)
    try withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 256) { block in
      for start in stride(from: 0, to: codes.count, by: 255) {
        let end = min(start + 255, codes.count)
        block[0] = UInt8(end - start)
        codes.withUnsafeBufferPointer { _ = block[1...].initialize(fromContentsOf: $0[start..<end]) }
        try check(
          start == 0
            ? EGifPutCode(file, Int32(depth), block.baseAddress) : EGifPutCodeNext(file, block.baseAddress))
      }
    }
    try check(EGifPutCodeNext(file, nil))
    try flush()
  }

  /// Writes a frame through giflib's own LZW: the reference for ours.
  func writeFrame(in rect: Rect, centiseconds: UInt16, indices: [UInt8]) throws {
    try beginFrame(in: rect, centiseconds: centiseconds, depth: Self.depth(forIndex: indices.max() ?? 0))
    var scratch = indices
    try check(EGifPutLine(file, &scratch, Int32(indices.count)))
    try flush()
  }

  func close() throws {
    // This frees the handle even when it fails.
    let status = EGifCloseFile(file, nil)
    file = nil
    try check(status)
    try flush()
  }

  /// A frame that uses only low indices gets shorter codes than the whole palette would need. giflib takes
  /// the code size from the colour map, which it has written already.
  private func beginFrame(in rect: Rect, centiseconds: UInt16, depth: Int) throws {
    file?.pointee.SColorMap.pointee.BitsPerPixel = Int32(depth)
    var control = GraphicsControlBlock(
      DisposalMode: DISPOSE_DO_NOT, UserInputFlag: false, DelayTime: Int32(centiseconds),
      TransparentColor: 0)
    var bytes: [UInt8] = [0, 0, 0, 0]
    EGifGCBToExtension(&control, &bytes)
    try check(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, 4, bytes))
    try check(
      EGifPutImageDesc(file, Int32(rect.x), Int32(rect.y), Int32(rect.width), Int32(rect.height), false, nil))
  }

  private func flush() throws {
    try sink.write(written.pointee)
    written.pointee.removeAll(keepingCapacity: true)
  }

  private func check(_ status: Int32) throws(EncodingFailure) {
    guard status != GIF_OK else { return }
    let reason = file.flatMap { GifErrorString($0.pointee.Error) }.map { String(cString: $0) }
    throw EncodingFailure("giflib failed: \(reason ?? "out of memory")")
  }
}

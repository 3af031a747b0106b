import CPNG
import CZlib
import Drawing

/// Writes still PNGs with libpng.
package enum PNGEncoder {
  /// libpng's `PNG_FILTER_` masks.
  private enum Filters: Int32 {
    case none = 0x08
    case up = 0x20
    case all = 0xF8
  }

  /// Every colour as it is.
  package static func encode(
    _ bitmap: Bitmap, in rect: Rect? = nil, metadata: Metadata = Metadata(), effort: Effort = .fast
  )
    throws(EncodingFailure) -> [UInt8]
  {
    let rect = (rect ?? bitmap.bounds).intersection(bitmap.bounds)
    var image = pgn2gif_png()
    image.pixels = UnsafeRawPointer(bitmap.pixels + (rect.y * bitmap.width + rect.x))
    (image.width, image.height, image.bytesPerRow) = (
      UInt32(rect.width), UInt32(rect.height), bitmap.width * 4
    )
    var png = try write(image, effort == .fast ? [(2, .none)] : [(9, .none), (9, .up), (9, .all)])
    png.insert(contentsOf: PNGChunk.text(metadata), at: PNGChunk.signature.count + 25)
    return png
  }

  /// Each pixel as its nearest palette entry.
  package static func encode(_ bitmap: Bitmap, palette: Palette, effort: Effort = .fast) throws -> [UInt8] {
    let count = bitmap.width * bitmap.height
    let indices = UnsafeMutablePointer<UInt8>.allocate(capacity: count)
    defer { indices.deallocate() }
    PaletteMapper(palette).map(bitmap.pixels, count: count, into: indices)
    return try palette.colors.withUnsafeBufferPointer { colors in
      var image = pgn2gif_png()
      (image.pixels, image.palette, image.paletteCount) = (
        UnsafeRawPointer(indices), colors.baseAddress, Int32(colors.count)
      )
      (image.width, image.height, image.bytesPerRow) = (
        UInt32(bitmap.width), UInt32(bitmap.height), bitmap.width
      )
      return try write(image, [(effort == .fast ? 4 : 9, .none)])
    }
  }

  /// The smallest result of several ways to compress.
  private static func write(_ image: pgn2gif_png, _ ways: [(level: Int32, filters: Filters)])
    throws(EncodingFailure) -> [UInt8]
  {
    var best: [UInt8] = []
    for way in ways {
      var (image, bytes): (pgn2gif_png, [UInt8]) = (image, [])
      (image.level, image.strategy, image.filters) = (way.level, Z_DEFAULT_STRATEGY, way.filters.rawValue)
      let succeeded = withUnsafeMutablePointer(to: &bytes) {
        pgn2gif_png_write(&image, $0) { context, data, count in
          context?.assumingMemoryBound(to: [UInt8].self).pointee += UnsafeBufferPointer(
            start: data, count: count)
        }
      }
      guard succeeded else {
        throw EncodingFailure("libpng could not write a \(image.width)x\(image.height) image")
      }
      if best.isEmpty || bytes.count < best.count { best = bytes }
    }
    return best
  }
}

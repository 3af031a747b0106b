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
  /// - Parameter keepsAlpha: For a bitmap whose pixels are each opaque or transparent.
  package static func encode(
    _ bitmap: Bitmap, keepsAlpha: Bool = false, metadata: Metadata = Metadata(), effort: Effort = .fast
  )
    throws -> [UInt8]
  {
    var image = pgn2gif_png()
    (image.pixels, image.keepsAlpha) = (UnsafeRawPointer(bitmap.pixels), keepsAlpha)
    return try write(
      image, of: bitmap, metadata: metadata,
      effort == .fast ? [(2, .none)] : [(9, .none), (9, .up), (9, .all)])
  }

  /// Each pixel as its nearest palette entry. Entries that no pixel uses are left out.
  package static func encode(
    _ bitmap: Bitmap, palette: Palette, metadata: Metadata = Metadata(), effort: Effort = .fast
  ) throws -> [UInt8] {
    var indices = PaletteMapper(palette).indices(of: bitmap)
    var (places, colors): ([UInt8], [UInt32]) = (Array(repeating: .max, count: 256), [])
    for pixel in indices.indices {
      let index = Int(indices[pixel])
      if places[index] == .max {
        places[index] = UInt8(colors.count)
        colors.append(palette.colors[index])
      }
      indices[pixel] = places[index]
    }
    return try indices.withUnsafeBytes { indices in
      try colors.withUnsafeBufferPointer { colors in
        var image = pgn2gif_png()
        (image.pixels, image.palette, image.paletteCount) = (
          indices.baseAddress, colors.baseAddress, Int32(colors.count)
        )
        return try write(image, of: bitmap, metadata: metadata, [(effort == .fast ? 4 : 9, .none)])
      }
    }
  }

  /// The smallest result of several ways to compress.
  private static func write(
    _ image: pgn2gif_png, of bitmap: Bitmap, metadata: Metadata, _ ways: [(level: Int32, filters: Filters)]
  )
    throws(EncodingFailure) -> [UInt8]
  {
    var best: [UInt8] = []
    for way in ways {
      var (image, bytes): (pgn2gif_png, [UInt8]) = (image, [])
      (image.level, image.strategy, image.filters) = (way.level, Z_DEFAULT_STRATEGY, way.filters.rawValue)
      (image.width, image.height) = (UInt32(bitmap.width), UInt32(bitmap.height))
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
    // Text goes right after the header chunk.
    best.insert(contentsOf: PNGChunk.text(metadata), at: PNGChunk.signature.count + 25)
    return best
  }
}

import CPNG
import CZlib
import Drawing

/// Writes still PNGs: exact colours quickly with `PixelDeflater`, and all else with libpng.
package enum PNGEncoder {
  private typealias Way = (level: Int32, filters: Filters)

  /// What libpng's callbacks work on.
  private final class Job {
    private let row: (Int) throws -> UnsafeRawPointer?
    private var bytes: [UInt8] = []
    private var failure: (any Error)?

    init(row: @escaping (Int) throws -> UnsafeRawPointer?) { self.row = row }

    func run(_ image: pgn2gif_png) throws -> [UInt8] {
      var image = image
      let succeeded = pgn2gif_png_write(
        &image, Unmanaged.passUnretained(self).toOpaque(),
        { context, y in
          let job = context.map { Unmanaged<Job>.fromOpaque($0).takeUnretainedValue() }
          do { return try job?.row(Int(y)) } catch { job?.failure = error }
          return nil
        },
        { context, data, count in
          context.map { Unmanaged<Job>.fromOpaque($0).takeUnretainedValue() }?.bytes += UnsafeBufferPointer(
            start: data, count: count)
        })
      guard succeeded else {
        throw failure ?? EncodingFailure("libpng could not write a \(image.width)x\(image.height) image")
      }
      return bytes
    }
  }

  /// libpng's `PNG_FILTER_` masks.
  private enum Filters: Int32 {
    case none = 0x08
    case up = 0x20
    case all = 0xF8
  }

  /// Every colour as it is.
  /// - Parameter keepsAlpha: For a bitmap whose colours are not premultiplied.
  package static func encode(
    _ bitmap: Bitmap, keepsAlpha: Bool = false, metadata: Metadata = Metadata(), effort: Effort = .fast
  )
    throws -> [UInt8]
  {
    try writeExact(size: bitmap.bounds, keepsAlpha: keepsAlpha, metadata: metadata, effort: effort) {
      UnsafePointer(bitmap.pixels + $0 * bitmap.width)
    }
  }

  /// The same without a canvas: a few rows are drawn at a time, which spares a short run its page faults.
  package static func encode(
    _ picture: Picture, on compositor: Compositor, metadata: Metadata, effort: Effort,
    checkpoint: () throws -> Void = {}
  ) throws -> [UInt8] {
    var strip = Bitmap(width: 0, height: 0)
    return try writeExact(
      size: picture.bounds, keepsAlpha: picture.isTransparent, metadata: metadata, effort: effort
    ) { y in
      if y % 32 == 0 {
        try checkpoint()
        strip = try compositor.bitmap(
          of: picture, in: Rect(y: y, width: picture.width, height: min(32, picture.height - y)))
        if picture.isTransparent { strip = strip.straightened() }
      }
      return UnsafePointer(strip.pixels + y % 32 * picture.width)
    }
  }

  private static func writeExact(
    size: Rect, keepsAlpha: Bool, metadata: Metadata, effort: Effort,
    row: (Int) throws -> UnsafePointer<UInt32>
  ) throws -> [UInt8] {
    guard effort == .fast else {
      var image = pgn2gif_png()
      image.keepsAlpha = keepsAlpha
      return try write(image, size: size, metadata: metadata, [(9, .none), (9, .up), (9, .all)]) {
        UnsafeRawPointer(try row($0))
      }
    }
    var deflater = PixelDeflater(width: size.width, keepsAlpha: keepsAlpha)
    for y in 0..<size.height { deflater.add(try row(y)) }
    var png = PNGChunk.header(width: size.width, height: size.height, keepsAlpha ? .rgba : .rgb)
    png += PNGChunk.text(metadata)
    png += PNGChunk.make("IDAT", deflater.finish())
    png += PNGChunk.end
    return png
  }

  /// Each pixel as its nearest palette entry. Entries that no pixel uses are left out.
  package static func encode(
    _ bitmap: Bitmap, palette: Palette, metadata: Metadata = Metadata(), effort: Effort = .fast
  ) throws -> [UInt8] {
    var indices = PaletteMapper(palette).indices(of: bitmap)
    var places: [UInt8] = Array(repeating: .max, count: 256)
    var colors: [UInt32] = []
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
        image.palette = colors.baseAddress
        image.paletteCount = Int32(colors.count)
        return try write(image, size: bitmap.bounds, metadata: metadata, [(effort == .fast ? 4 : 9, .none)]) {
          y in
          indices.baseAddress.map { $0 + y * bitmap.width }
        }
      }
    }
  }

  /// The smallest result of several ways to compress.
  private static func write(
    _ image: pgn2gif_png, size: Rect, metadata: Metadata, _ ways: [Way],
    row: (Int) throws -> UnsafeRawPointer?
  ) throws -> [UInt8] {
    var best: [UInt8] = []
    for way in ways {
      var image = image
      image.level = way.level
      image.strategy = Z_DEFAULT_STRATEGY
      image.filters = way.filters.rawValue
      image.width = UInt32(size.width)
      image.height = UInt32(size.height)
      let bytes = try withoutActuallyEscaping(row) { try Job(row: $0).run(image) }
      if best.isEmpty || bytes.count < best.count { best = bytes }
    }
    // Text goes right after the header chunk.
    best.insert(contentsOf: PNGChunk.text(metadata), at: PNGChunk.signature.count + 25)
    return best
  }
}

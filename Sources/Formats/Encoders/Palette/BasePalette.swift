import Drawing

/// The palette of a look, made from a swatch of what it always shows. It can be kept between games.
package final class BasePalette: Sendable {
  package let palette: Palette
  let quality: Palette.Quality
  private let tones: Set<Digest>

  package init(swatch: Picture, quality: Palette.Quality, compositor: Compositor) throws(DrawingError) {
    var histogram = Histogram()
    var palette = Palette()
    try histogram.add(swatch.bounds, of: swatch, compositor: compositor)
    palette.extend(toCover: histogram, quality: quality, limit: 176)
    // The last few entries do little, and just past a power of two they would lengthen every code of a GIF.
    if let limit = [31, 63, 127].first(where: { (1...$0 / 8).contains(palette.colors.count - $0) }) {
      palette = Palette()
      palette.extend(toCover: histogram, quality: quality, limit: limit)
    }
    self.palette = palette
    self.quality = quality
    tones = Set(swatch.layers.joined().map { Digest($0.art.tone) })
  }

  /// Whether the swatch had an item's colours. It stands for no fades: they pass through any colour.
  func covers(tone: Int, alpha: UInt8) -> Bool { alpha == 255 && tones.contains(Digest(tone)) }

  package func covers(_ item: Item) -> Bool { covers(tone: item.art.tone, alpha: item.alpha) }
}

/// Keeps what has been worked out from the swatches of the last few looks.
package final class PaletteCache {
  /// A swatch holds its pieces' files, which are for its maker to keep or to let go.
  private struct Known {
    weak var swatch: Swatch?
  }

  private static let capacity: Int = 32

  private let compositor: Compositor
  private var bases: [(of: Known, isComplete: Bool, coarseness: Float, base: BasePalette)] = []
  private var tiled: (of: Known, encoder: TiledPNGEncoder)?

  init(compositor: Compositor) { self.compositor = compositor }

  /// - Parameter isComplete: Whether it should have what is seldom shown too.
  func base(for swatch: Swatch, isComplete: Bool, coarseness: Float) throws -> BasePalette {
    let known = bases.first {
      $0.of.swatch === swatch && $0.isComplete == isComplete && $0.coarseness == coarseness
    }
    if let known { return known.base }
    let quality = Palette.Quality(detail: swatch.detail, coarseness: coarseness)
    let picture = isComplete ? swatch.complete() : swatch.common()
    let base = try BasePalette(swatch: picture, quality: quality, compositor: compositor)
    bases = [(Known(swatch: swatch), isComplete, coarseness, base)] + bases.prefix(Self.capacity - 1)
    return base
  }

  package func tiledEncoder(for swatch: Swatch) throws -> TiledPNGEncoder {
    if let tiled, tiled.of.swatch === swatch { return tiled.encoder }
    let base = try base(for: swatch, isComplete: true, coarseness: 1)
    let encoder = try TiledPNGEncoder(
      base: base, swatch: swatch.complete(), grid: swatch.grid, compositor: compositor)
    tiled = (Known(swatch: swatch), encoder)
    return encoder
  }
}

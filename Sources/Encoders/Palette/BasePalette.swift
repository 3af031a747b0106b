import Drawing

/// The palette of a look, made from a swatch of what it always shows. It can be kept between games,
/// on one thread.
package final class BasePalette {
  package let palette: Palette
  let quality: Palette.Quality
  /// Index 0 is a GIF's transparent one.
  private(set) lazy var gifMapper: PaletteMapper = PaletteMapper(palette, firstIndex: 1)
  private(set) lazy var gifTiles: IndexTiles = IndexTiles(mapper: gifMapper)
  private let tones: Set<Int>

  package init(swatch: Picture, quality: Palette.Quality, compositor: Compositor) throws(DrawingError) {
    var (histogram, palette) = (Histogram(), Palette())
    try histogram.add(swatch.bounds, of: swatch, compositor: compositor)
    palette.extend(toCover: histogram, quality: quality, limit: 176)
    // The last few entries do little, and just past a power of two they would lengthen every code of a GIF.
    if let limit = [31, 63, 127].first(where: { (1...$0 / 8).contains(palette.colors.count - $0) }) {
      palette = Palette()
      palette.extend(toCover: histogram, quality: quality, limit: limit)
    }
    self.palette = palette
    self.quality = quality
    tones = Set(swatch.layers.joined().map(\.art.tone))
  }

  /// Whether the swatch had an item's colours. It stands for no fades: they pass through any colour.
  package func covers(_ item: Item) -> Bool { item.alpha == 255 && tones.contains(item.art.tone) }
}

import Drawing

/// The palette of a look, made from a swatch of what it always shows. It can be kept between games.
package struct BasePalette: Sendable {
  package let palette: Palette
  let quality: Palette.Quality
  private let tones: Set<Int>

  package init(swatch: Picture, quality: Palette.Quality, compositor: Compositor) throws(DrawingError) {
    var (histogram, palette) = (Histogram(), Palette())
    try compositor.draw(swatch, in: Region(swatch.bounds))
    histogram.add(swatch.bounds, of: compositor.canvas)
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

  /// Whether the swatch had everything that a part of a picture shows.
  func covers(_ picture: Picture, in region: Region) -> Bool {
    let bounds = region.bounds
    for layer in picture.layers {
      for index in layer.indices where layer[index].bounds.intersects(bounds) {
        if region.rects.contains(where: layer[index].bounds.intersects), !covers(layer[index]) {
          return false
        }
      }
    }
    return true
  }
}

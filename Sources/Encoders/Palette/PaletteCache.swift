import Drawing

/// Keeps what has been worked out from the swatches of the last few looks.
package final class PaletteCache {
  private static let capacity: Int = 32

  private let compositor: Compositor
  private var bases: [(swatch: Swatch, coarseness: Float, base: BasePalette)] = []
  private var tiled: (swatch: Swatch, encoder: TiledPNGEncoder)?

  init(compositor: Compositor) { self.compositor = compositor }

  func base(for swatch: Swatch, coarseness: Float) throws -> BasePalette {
    if let known = bases.first(where: { $0.swatch === swatch && $0.coarseness == coarseness }) {
      return known.base
    }
    let quality = Palette.Quality(detail: swatch.detail, coarseness: coarseness)
    let base = try BasePalette(swatch: swatch.common(), quality: quality, compositor: compositor)
    bases = [(swatch, coarseness, base)] + bases.prefix(Self.capacity - 1)
    return base
  }

  package func tiledEncoder(for swatch: Swatch) throws -> TiledPNGEncoder {
    if let tiled, tiled.swatch === swatch { return tiled.encoder }
    let picture = swatch.complete()
    let quality = Palette.Quality(detail: swatch.detail)
    let base = try BasePalette(swatch: picture, quality: quality, compositor: compositor)
    let encoder = try TiledPNGEncoder(base: base, swatch: picture, grid: swatch.grid, compositor: compositor)
    tiled = (swatch, encoder)
    return encoder
  }
}

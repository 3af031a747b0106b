/// Turns vector art into pixels.
package protocol Rasterizer: AnyObject {
  /// The bitmap may leave out transparent columns at the right.
  func rasterize(_ art: Art) throws(DrawingError) -> Bitmap
}

/// Turns pictures into scenes. Each art is rasterised whole and once; only the compositing is clipped, because
/// Cairo antialiases a path differently under a clip.
package final class Compositor {
  private let rasterizer: any Rasterizer
  @exclusivity(unchecked) private var rasters: [Art.Key: (raster: Raster, isShared: Bool)] = [:]
  private var cachedBytes: Int = 0
  /// Of all the rasters that it has ever made. Scenes keep theirs, whatever the cache lets go.
  package private(set) var madeBytes: Int = 0

  package init(rasterizer: any Rasterizer) { self.rasterizer = rasterizer }

  /// - Parameter last: Lends the layers that are the same.
  package func scene(of picture: Picture, after last: Scene? = nil) throws(DrawingError) -> Scene {
    trimCache(pixels: picture.width * picture.height)
    let layers = picture.layers
    guard var films = last?.films, films.count == layers.count else {
      return Scene(of: picture, films: try layers.map(film))
    }
    for index in films.indices where !films[index].items.sharesStorage(with: layers[index]) {
      if films[index].items != layers[index] { films[index] = try film(of: layers[index]) }
    }
    return Scene(of: picture, films: films)
  }

  /// Draws a part of a picture into a bitmap of its own.
  package func bitmap(of picture: Picture, in rect: Rect) throws(DrawingError) -> Bitmap {
    trimCache(pixels: picture.width * picture.height)
    var items: [Item] = []
    for layer in picture.layers {
      for index in layer.indices where rect.intersects(layer[index].bounds) { items.append(layer[index]) }
    }
    return Scene(of: picture, films: [try film(of: items)]).bitmap(in: rect)
  }

  private func film(of items: [Item]) throws(DrawingError) -> Scene.Film {
    try Scene.Film(items, raster: raster)
  }

  /// Lets go of the last game's art.
  package func releaseUnsharedArt() { keepRasters(shared: true) }

  /// The pixels that an item can touch.
  package func ink(of item: Item) throws(DrawingError) -> Rect {
    item.art.solid != nil
      ? item.bounds : try raster(of: item.art).ink.offset(x: item.bounds.x, y: item.bounds.y)
  }

  private func raster(of art: Art) throws(DrawingError) -> Raster {
    if let known = rasters[art.key]?.raster { return known }
    let raster = Raster(try rasterizer.rasterize(art))
    rasters[art.key] = (raster, art.isShared)
    cachedBytes += raster.byteCount + 512
    madeBytes += raster.byteCount
    return raster
  }

  /// A game of any length, or a server with any number of looks, holds a few canvases' worth at most.
  private func trimCache(pixels: Int) {
    let budget = max(16 << 20, pixels * 4 * 4)
    guard cachedBytes > budget else { return }
    releaseUnsharedArt()
    if cachedBytes > budget / 2 { keepRasters(shared: false) }
  }

  private func keepRasters(shared keepsShared: Bool) {
    rasters = rasters.filter { keepsShared && $0.value.isShared }
    cachedBytes = rasters.values.reduce(0) { $0 + $1.raster.byteCount + 512 }
  }
}

/// Something could not be drawn.
public struct DrawingError: Error, Hashable, Sendable, CustomStringConvertible {
  /// What went wrong, starting with the file at fault if there is one.
  public let description: String

  package init(_ description: String) { self.description = description }
}

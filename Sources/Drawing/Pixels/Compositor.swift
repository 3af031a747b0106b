/// Turns vector art into pixels.
package protocol Rasterizer: AnyObject {
  func rasterize(_ art: Art) throws(DrawingError) -> Bitmap
}

/// Keeps a canvas up to date with a series of pictures, redrawing only what differs. Each art is
/// rasterised whole and once; only the compositing is clipped, because Cairo antialiases a path
/// differently under a clip.
package final class Compositor {
  package private(set) var canvas: Bitmap = Bitmap(width: 0, height: 0)

  private let rasterizer: any Rasterizer
  private var shown: Picture?
  private var rasters: [Art: Raster] = [:]
  private var cachedBytes: Int = 0

  package init(rasterizer: any Rasterizer) { self.rasterizer = rasterizer }

  /// Brings the canvas to a picture and returns where it may have changed.
  @discardableResult package func show(_ picture: Picture) throws(DrawingError) -> Region {
    var region = Region(picture.bounds)
    if let shown, shown.bounds == picture.bounds {
      var changed: [Item] = []
      picture.visitDifferences(from: shown) { item, _ in changed.append(item) }
      region = Region(
        union: try changed.map { item throws(DrawingError) in try ink(of: item).intersection(picture.bounds) }
      )
    }
    try draw(picture, in: region)
    shown = picture
    return region
  }

  /// Draws a part of a picture, and leaves the rest of the canvas undefined.
  package func draw(_ picture: Picture, in region: Region) throws(DrawingError) {
    shown = nil
    if canvas.bounds != picture.bounds { canvas = Bitmap(width: picture.width, height: picture.height) }
    trimCache()
    let (canvas, bounds) = (canvas, region.bounds.intersection(canvas.bounds))
    for layer in picture.layers {
      for index in layer.indices where layer[index].bounds.intersects(bounds) {
        let item = layer[index]
        var raster: Raster?
        for rect in region.rects where rect.intersects(item.bounds) {
          let clip = rect.intersection(bounds)
          if let color = item.art.solid {
            Raster.fill(clip.intersection(item.bounds), of: canvas, with: color.pixel, alpha: item.alpha)
            continue
          }
          if raster == nil { raster = try self.raster(of: item.art) }
          raster?.draw(on: canvas, x: item.bounds.x, y: item.bounds.y, alpha: item.alpha, clip: clip)
        }
      }
    }
  }

  /// Starts a new series: the next picture is drawn whole, and the last game's art is let go.
  package func reset() {
    shown = nil
    keepRasters(where: \.isShared)
  }

  /// The pixels that an item can touch.
  package func ink(of item: Item) throws(DrawingError) -> Rect {
    item.art.solid != nil
      ? item.bounds : try raster(of: item.art).ink.offset(x: item.bounds.x, y: item.bounds.y)
  }

  private func raster(of art: Art) throws(DrawingError) -> Raster {
    if let raster = rasters[art] { return raster }
    let raster = Raster(try rasterizer.rasterize(art))
    rasters[art] = raster
    cachedBytes += raster.byteCount + 512
    return raster
  }

  /// A game of any length, or a server with any number of looks, holds a few canvases' worth at most.
  private func trimCache() {
    let budget = max(16 << 20, canvas.width * canvas.height * 4 * 4)
    guard cachedBytes > budget else { return }
    keepRasters(where: \.isShared)
    if cachedBytes > budget / 2 { keepRasters { _ in false } }
  }

  private func keepRasters(where isKept: (Art) -> Bool) {
    rasters = rasters.filter { isKept($0.key) }
    cachedBytes = rasters.values.reduce(0) { $0 + $1.byteCount + 512 }
  }
}

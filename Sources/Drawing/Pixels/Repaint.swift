/// A part of a picture with everything that lies on it, rasterised and ready to be composited.
package struct Repaint {
  struct Coat {
    let item: Item
    /// The pixels that it can touch.
    let ink: Rect
    /// Nil for a plain colour.
    let raster: Raster?
    /// The plain colour, premultiplied.
    let color: UInt32
  }

  /// As many pixels as stay in the processor's nearest cache.
  package static let stripPixels: Int = 6144

  package let region: Region
  /// From bottom to top.
  let coats: [Coat]

  /// The pixels that each item of some kind can touch.
  package func inks(ofItems isWanted: (Item) -> Bool) -> [Rect] {
    coats.compactMap { isWanted($0.item) ? $0.ink : nil }
  }

  /// - Parameter canvas: Of the picture's size.
  func draw(on canvas: Bitmap) {
    for rect in region.rects {
      draw(on: Surface(rect, start: canvas.pixels + (rect.y * canvas.width + rect.x), stride: canvas.width))
    }
  }

  /// Draws a few rows at a time from the top, for a reader that needs no canvas. The surfaces of one call
  /// share their rows, run from left to right, and follow one another in memory without gaps.
  package func scan(_ visit: ([Surface]) -> Void) {
    var (rest, surfaces): (ArraySlice<Rect>, [Surface]) = (region.rects[...], [])
    let scratch = UnsafeMutablePointer<UInt32>.allocate(
      capacity: max(Self.stripPixels, region.bounds.width) + Bitmap.slack)
    defer { scratch.deallocate() }
    while let first = rest.first {
      let band = rest.prefix { $0.y == first.y }
      let width = band.reduce(0) { $0 + $1.width }
      let step = max(Self.stripPixels / width, 1)
      for top in stride(from: first.y, to: first.bottom, by: step) {
        surfaces.removeAll(keepingCapacity: true)
        var start = scratch
        for rect in band {
          let part = Rect(x: rect.x, y: top, width: rect.width, height: min(step, first.bottom - top))
          surfaces.append(Surface(part, start: start, stride: rect.width))
          draw(on: surfaces[surfaces.count - 1])
          start += part.width * part.height
        }
        visit(surfaces)
      }
      rest = rest.dropFirst(band.count)
    }
  }

  func draw(on surface: Surface) {
    let bounds = surface.bounds
    coats.withUnsafeBufferPointer { coats in
      // Plain colours that cover all of it are mixed before any pixel is written.
      var (ground, next) = (SIMD4<UInt32>.zero, 0)
      for index in coats.indices where coats[index].ink.intersects(bounds) {
        guard coats[index].color != 0, coats[index].ink.intersection(bounds) == bounds else { break }
        (ground, next) = (Blend.blend(SIMD4(repeating: coats[index].color), over: ground), index + 1)
      }
      if next > 0 { surface.fill(bounds, with: ground[0]) }
      for index in next..<coats.count where coats[index].ink.intersects(bounds) {
        if let raster = coats[index].raster {
          raster.draw(
            on: surface, x: coats[index].item.bounds.x, y: coats[index].item.bounds.y,
            alpha: coats[index].item.alpha)
        } else {
          surface.fill(coats[index].ink, with: coats[index].color)
        }
      }
    }
  }
}

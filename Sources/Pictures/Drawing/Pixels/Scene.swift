/// A picture with all of its art rasterised. It never changes, so any thread can paint it.
package final class Scene: Sendable {
  /// The items of one layer. Scenes share the films of layers that stay the same.
  final class Film: Sendable {
    let items: [Item]
    /// One for each item.
    let coats: [Coat]
    /// The rectangle around their ink.
    let ink: Rect
    /// Keeps the coats' rasters alive.
    private let rasters: [Raster]

    @inline(__always) init(_ items: [Item], raster: (Art) throws(DrawingError) -> Raster) throws(DrawingError)
    {
      var (coats, rasters, ink): ([Coat], [Raster], Rect) = ([], [], Rect(width: 0, height: 0))
      coats.reserveCapacity(items.count)
      rasters.reserveCapacity(items.count)
      for index in items.indices {
        let art = items[index].art
        let raster = art.solid == nil ? try raster(art) : nil
        let coat = Coat(art, in: items[index].bounds, alpha: items[index].alpha, raster: raster)
        coats.append(coat)
        ink = ink.union(coat.ink)
        if let raster { rasters.append(raster) }
      }
      (self.items, self.coats, self.rasters, self.ink) = (items, coats, rasters, ink)
    }
  }

  package let bounds: Rect
  package let isTransparent: Bool
  /// See `Picture.seams`.
  package let seams: [Int]
  let films: [Film]

  init(of picture: Picture, films: [Film]) {
    bounds = picture.bounds
    isTransparent = picture.isTransparent
    seams = picture.seams
    self.films = films
  }

  /// The items that were somewhere else in an earlier scene.
  package func movements(since old: Scene) -> [Movement] {
    var places: [Item.Identity: Rect] = [:]
    for item in old.films.lazy.flatMap(\.items) {
      if let identity = item.identity { places[identity] = item.bounds }
    }
    return films.lazy.flatMap(\.items).compactMap { item in
      guard let was = item.identity.flatMap({ places[$0] }), was.origin != item.bounds.origin else {
        return nil
      }
      return Movement(bounds: item.bounds, dx: item.bounds.x - was.x, dy: item.bounds.y - was.y)
    }
  }

  /// Where it may differ from any other scene. After none, that is everywhere.
  package func damage(since shown: Scene?) -> Region {
    guard let shown, shown.bounds == bounds, shown.films.count == films.count,
      shown.isTransparent == isTransparent
    else { return Region(bounds) }
    var parts: [Rect] = []
    parts.reserveCapacity(8)
    for index in films.indices where films[index] !== shown.films[index] {
      let (new, old) = (films[index], shown.films[index])
      new.items.visitDifferences(from: old.items) { item, isNew, part in
        parts.append((part ?? (isNew ? new : old).coats[item].ink).intersection(bounds))
      }
    }
    return Region(union: parts)
  }

  /// What has to be painted to get here from another scene.
  package func repaint(after shown: Scene?) -> Repaint { repaint(damage(since: shown)) }

  /// - Parameter region: Inside the scene.
  package func repaint(_ region: Region) -> Repaint {
    let bounds = region.bounds
    var coats: [Coat] = []
    coats.reserveCapacity(16)
    for film in films.indices where films[film].ink.intersects(bounds) {
      films[film].coats.withUnsafeBufferPointer { all in
        for index in all.indices where bounds.intersects(all[index].ink) && region.intersects(all[index].ink)
        {
          coats.append(all[index])
        }
      }
    }
    return Repaint(region: region, coats: coats, scene: self)
  }

  /// Draws a part into a bitmap of its own.
  package func bitmap(in rect: Rect) -> Bitmap {
    let bitmap = Bitmap(width: rect.width, height: rect.height)
    repaint(Region(rect)).draw(rect, packedInto: bitmap)
    return bitmap
  }

  /// What differs from another scene, as a frame: the rectangle around it, which is at least one pixel.
  /// - Parameters:
  ///   - step: What its corner's coordinates must be multiples of.
  ///   - hasHoles: Whether it is transparent where nothing differs.
  package func cutout(after shown: Scene?, alignedTo step: Int = 1, hasHoles: Bool) -> (
    rect: Rect, bitmap: Bitmap
  ) {
    let region = damage(since: shown)
    let rect = region.bounds.frameRect(alignedTo: step)
    let bitmap = Bitmap(width: rect.width, height: rect.height)
    repaint(hasHoles ? region : Region(rect)).draw(on: bitmap, showing: rect)
    return (rect, bitmap)
  }
}

/// How far an item has come since another picture, in whole pixels.
package struct Movement: Equatable, Sendable {
  /// Where it is now.
  package let bounds: Rect
  package let dx: Int
  package let dy: Int
}

extension Rect {
  /// The least rectangle around this one that a format takes as a frame: it has a pixel, and its corner's
  /// coordinates are multiples of a step.
  package func frameRect(alignedTo step: Int) -> Rect {
    union(Rect(x: x / step * step, y: y / step * step, width: 1, height: 1))
  }
}

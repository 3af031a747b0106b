/// A part of a picture with everything that lies on it, rasterised and ready to be composited.
package struct Repaint {
  package struct Coat {
    package let item: Item
    /// The pixels that it can touch.
    package let ink: Rect
    /// Nil for a plain colour.
    let raster: Raster?
    /// The plain colour, premultiplied.
    let color: UInt32

    var isOpaqueColor: Bool { color >= 0xFF00_0000 }
  }

  package let region: Region
  /// From bottom to top.
  package let coats: [Coat]

  /// - Parameter canvas: Of the picture's size.
  func draw(on canvas: Bitmap) {
    for rect in region.rects {
      draw(on: Surface(rect, start: canvas.pixels + (rect.y * canvas.width + rect.x), stride: canvas.width))
    }
  }

  /// Draws a rectangle's rows, without gaps, from the start of a bitmap's memory.
  package func draw(_ rect: Rect, packedInto bitmap: Bitmap) {
    precondition(rect.width * rect.height <= bitmap.width * bitmap.height)
    draw(on: Surface(rect, start: bitmap.pixels, stride: rect.width))
  }

  private func draw(on surface: Surface) {
    let bounds = surface.bounds
    coats.withUnsafeBufferPointer { coats in
      // Plain colours that cover all of it are mixed before any pixel is written.
      var ground = SIMD4<UInt32>.zero
      var next = coats.indices.last { coats[$0].isOpaqueColor && coats[$0].ink.contains(bounds) } ?? 0
      for index in next..<coats.count where coats[index].ink.intersects(bounds) {
        guard coats[index].color != 0, coats[index].ink.contains(bounds) else { break }
        ground = Blend.blend(SIMD4(repeating: coats[index].color), over: ground)
        next = index + 1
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

/// A rectangle of a repaint in which a marked coat can be seen either everywhere or nowhere.
package struct Patch {
  package let rect: Rect
  package let isMarked: Bool
}

extension Repaint {
  /// Cuts a rectangle along the edges of the marked coats, and of the colours that hide them.
  /// - Parameter marks: One for each coat.
  package func cut(_ rect: Rect, marks: [Bool], into patches: inout [Patch]) {
    patches.removeAll(keepingCapacity: true)
    patches.append(Patch(rect: rect, isMarked: false))
    for coat in coats.indices where marks[coat] || coats[coat].isOpaqueColor {
      let ink = coats[coat].ink
      for index in patches.indices where patches[index].isMarked != marks[coat] {
        let patch = patches[index]
        guard patch.rect.intersects(ink) else { continue }
        patch.rect.visitParts(outside: ink) { patches.append(Patch(rect: $0, isMarked: patch.isMarked)) }
        patches[index] = Patch(rect: patch.rect.intersection(ink), isMarked: marks[coat])
      }
    }
  }
}

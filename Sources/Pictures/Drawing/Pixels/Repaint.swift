/// A part of a scene with everything that lies on it, ready to be composited.
package struct Repaint {
  package let region: Region
  /// From bottom to top.
  package var coats: [Coat]
  /// Keeps the coats valid.
  let scene: Scene

  /// Draws the region.
  /// - Parameter part: What the canvas shows of the scene. The region lies inside it.
  func draw(on canvas: Bitmap, showing part: Rect) {
    for rect in region.rects {
      let corner = canvas.pixels + ((rect.y - part.y) * canvas.width + rect.x - part.x)
      draw(on: Surface(rect, start: corner, stride: canvas.width))
    }
  }

  /// Draws a rectangle's rows, without gaps, from the start of a bitmap's memory.
  package func draw(_ rect: Rect, packedInto bitmap: Bitmap) {
    precondition(rect.width * rect.height <= bitmap.width * bitmap.height)
    draw(on: Surface(rect, start: bitmap.pixels, stride: rect.width))
  }

  private func draw(on surface: Surface) {
    let bounds = surface.bounds
    if scene.isTransparent { surface.clear() }
    coats.withUnsafeBufferPointer { coats in
      // Plain colours that cover all of it are mixed before any pixel is written.
      var ground = SIMD4<UInt32>.zero
      var next = coats.indices.last { coats[$0].color >= 0xFF00_0000 && coats[$0].ink.contains(bounds) } ?? 0
      for index in next..<coats.count where coats[index].ink.intersects(bounds) {
        guard coats[index].color != 0, coats[index].ink.contains(bounds) else { break }
        ground = Blend.blend(SIMD4(repeating: coats[index].color), over: ground)
        next = index + 1
      }
      if next > 0 { surface.fill(bounds, with: ground[0]) }
      for index in next..<coats.count where coats[index].ink.intersects(bounds) {
        coats[index].draw(on: surface)
      }
    }
  }
}

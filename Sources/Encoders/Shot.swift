import Drawing

/// One frame of a series, ready to be drawn.
package final class Shot {
  package let repaint: Repaint
  /// Milliseconds, or at a constant rate the number of frames that show this picture.
  package let length: Int
  let bounds: Rect

  /// The whole picture, until the next shot. It is drawn on demand, so within a series this must be asked
  /// of every shot or of none.
  package private(set) lazy var canvas: Bitmap = {
    compositor.apply(repaint, of: picture)
    return compositor.canvas
  }()

  private let picture: Picture
  private let compositor: Compositor

  package init(_ picture: Picture, length: Int, on compositor: Compositor) throws(DrawingError) {
    self.picture = picture
    self.length = length
    self.compositor = compositor
    bounds = picture.bounds
    repaint = try compositor.advance(to: picture)
  }

  /// Where it may differ from the last shot. Everything, the first time.
  package var changed: Region { repaint.region }
}

extension Shot {
  /// The rectangle around what changed, transparent wherever nothing did. It is at least one pixel.
  /// - Parameter step: What its corner's coordinates must be multiples of.
  func patch(alignedTo step: Int = 1) -> (rect: Rect, bitmap: Bitmap) {
    let bounds = changed.isEmpty ? Rect(width: 1, height: 1) : changed.bounds
    let rect = bounds.union(Rect(x: bounds.x / step * step, y: bounds.y / step * step, width: 1, height: 1))
    let bitmap = Bitmap(width: rect.width, height: rect.height)
    for part in changed.rects { bitmap.copy(part, of: canvas, toX: part.x - rect.x, y: part.y - rect.y) }
    return (rect, bitmap)
  }
}

import Drawing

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

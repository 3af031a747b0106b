/// An art at a place.
package struct Item: Hashable, Sendable {
  /// Tells a thing that moves from all others, in every picture of a clip.
  package struct Identity: Hashable, Sendable {
    package let number: UInt32

    package init(_ number: Int) { self.number = UInt32(truncatingIfNeeded: number) }
  }

  package let bounds: Rect
  /// From 0 to 255.
  package let alpha: UInt8
  /// Nil for what appears and disappears, but never travels.
  package let identity: Identity?
  package let art: Art

  package init(_ art: Art, x: Int, y: Int, opacity: Double = 1, identity: Identity? = nil) {
    self.art = art
    self.identity = identity
    bounds = Rect(x: x, y: y, width: art.width, height: art.height)
    alpha = opacity > 0 ? UInt8(min(opacity, 1) * 255 + 0.5) : 0
  }

  /// - Parameter commands: Measured from the top left corner of `bounds`, and cut off at its edges.
  package init(in bounds: Rect, isShared: Bool = false, _ commands: [Command]) {
    self.init(
      Art(width: bounds.width, height: bounds.height, isShared: isShared, commands), x: bounds.x, y: bounds.y)
  }

  package init(_ color: Color, in bounds: Rect) {
    self.init(Art(width: bounds.width, height: bounds.height, solid: color), x: bounds.x, y: bounds.y)
  }

  package func offset(x: Int, y: Int) -> Item {
    Item(art, x: bounds.x + x, y: bounds.y + y, opacity: Double(alpha) / 255, identity: identity)
  }

  /// Whether both are one plain colour and overlap, as a bar does before and after it grows.
  package func isResized(from other: Item) -> Bool {
    bounds.intersects(other.bounds) && art.solid != nil && art.solid == other.art.solid && alpha == 255
      && other.alpha == 255
  }
}

/// One step of a drawing.
package enum Command: Hashable, Sendable {
  /// Fills by the even-odd rule, so a path inside another is a hole.
  case fill(Path, Color)
  /// Round ends and joins.
  case stroke(Path, Color, width: Double)
  /// Fills everything with a radial gradient.
  case glow(centre: Point, stops: [GlowStop])
  /// The point is on the first baseline.
  case text(Text, at: Point)
  /// Fits the image into a rectangle, centred.
  case image(Image, origin: Point, size: Point)
  /// Draws the commands together, then lays them on with one opacity.
  case group(opacity: Double, [Command])
}

package struct GlowStop: Hashable, Sendable {
  package let radius: Double
  package let color: Color

  package init(radius: Double, _ color: Color) {
    self.radius = radius
    self.color = color
  }
}

/// A place in pixels, x to the right and y down.
package typealias Point = SIMD2<Double>

extension SIMD2<Double> {
  package var length: Double { (self * self).sum().squareRoot() }
  /// The same vector a quarter turn on.
  package var perpendicular: Point { Point(-y, x) }
}

/// A place in pixels, x to the right and y down.
package typealias Point = SIMD2<Double>

extension SIMD2<Double> {
  package var length: Double { (self * self).sum().squareRoot() }
  /// The same vector a quarter turn on.
  package var perpendicular: Point { Point(-y, x) }
}

extension Int {
  /// Truncates a computed number and never traps: NaN is 0, and a number beyond 2^52 stops there, which
  /// leaves room to go on calculating.
  package init(saturating value: Double) {
    self = value.isNaN ? 0 : Int(Swift.min(Swift.max(value, -0x1p52), 0x1p52))
  }
}

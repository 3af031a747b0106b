import Drawing

/// A box around all that has been drawn, which tells whether an art has to be cut off at its edges.
struct Reach {
  private(set) var low: Point = Point(repeating: .infinity)
  private(set) var high: Point = Point(repeating: -.infinity)

  func isWithin(_ size: Point) -> Bool { low.min() >= 0 && (size - high).min() >= 0 }

  mutating func add(_ from: Point, _ to: Point) {
    low = Point(min(low.x, from.x), min(low.y, from.y))
    high = Point(max(high.x, to.x), max(high.y, to.y))
  }

  /// A curve stays among its control points.
  mutating func add(_ path: Path, margin: Double = 0) {
    for segment in path.segments {
      let points: [Point] =
        switch segment {
        case .move(let to), .line(let to): [to]
        case .curve(let one, let two, let to): [one, two, to]
        case .close: []
        }
      for point in points { add(point - margin, point + margin) }
    }
  }
}

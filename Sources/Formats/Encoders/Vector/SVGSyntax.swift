import Drawing

/// Numbers, colours and paths as SVG spells them, in few characters.
enum SVGSyntax {
  /// With at most this many decimals.
  static func number(_ value: Double, decimals: Int = 2) -> String {
    decimal(Int(saturating: (value * scale(decimals)).rounded()), decimals: decimals)
  }

  /// A whole number with its last digits behind the point.
  static func decimal(_ units: Int, decimals: Int) -> String {
    var units = units
    var decimals = decimals
    while decimals > 0, units % 10 == 0 {
      units /= 10
      decimals -= 1
    }
    guard decimals > 0 else { return String(units) }
    let digits = String(units.magnitude)
    let padded = String(repeating: "0", count: max(decimals - digits.count, 0)) + digits
    return "\(units < 0 ? "-" : "")\(padded.dropLast(decimals)).\(padded.suffix(decimals))"
  }

  /// With a space before it; empty at the value that SVG assumes.
  static func attribute(_ name: String, _ value: Double, unless assumed: Double? = nil, decimals: Int = 2)
    -> String
  {
    value == assumed ? "" : " \(name)=\"\(number(value, decimals: decimals))\""
  }

  static func place(_ point: Point, decimals: Int = 2) -> String {
    attribute("x", point.x, unless: 0, decimals: decimals)
      + attribute("y", point.y, unless: 0, decimals: decimals)
  }

  static func transform(_ origin: Point, _ scale: Double) -> String {
    let translation = origin == .zero ? "" : "translate(\(number(origin.x)) \(number(origin.y))) "
    return " transform=\"\(translation)scale(\(number(scale, decimals: 6)))\""
  }

  static func size(_ size: Point) -> String { attribute("width", size.x) + attribute("height", size.y) }

  static func opacity(_ value: Double, named name: String = "opacity") -> String {
    attribute(name, value, unless: 1, decimals: 3)
  }

  /// - Parameter role: "fill" or "stroke".
  static func paint(_ role: String, _ color: Color) -> String {
    " \(role)=\"\(color.hex)\"" + opacity(color.opacity, named: role + "-opacity")
  }

  /// The attributes of a `circle`, if that is what a path is.
  static func circle(_ path: Path) -> String? {
    var reach = Reach()
    reach.add(path)
    let (centre, radius) = ((reach.low + reach.high) / 2, (reach.high.x - reach.low.x) / 2)
    let round = Path.circle(centre, radius: radius)
    guard round.segments.count == path.segments.count, self.path(round) == self.path(path) else { return nil }
    return attribute("cx", centre.x) + attribute("cy", centre.y) + attribute("r", radius)
  }

  static func path(rectangles: [Rect]) -> String {
    var text = ""
    for rect in rectangles {
      let width = String(rect.width)
      text += "M\(String(rect.x)) \(String(rect.y))h\(width)v\(String(rect.height))h-\(width)z"
    }
    return text
  }

  /// Each step is measured from the rounded end of the last, so that errors do not add up.
  static func path(_ path: Path, decimals: Int = 2) -> String {
    let scale = scale(decimals)
    var text = ""
    var pen = Point.zero
    var start = Point.zero
    func write(_ letter: String, _ values: [Double]) {
      text += letter
      for (index, value) in values.enumerated() {
        if index > 0, value >= 0 { text += " " }
        text += decimal(Int(saturating: value), decimals: decimals)
      }
    }
    func step(_ letter: String, _ points: [Point]) {
      let steps = points.map { ($0 * scale).rounded(.toNearestOrEven) - pen }
      let last = steps[steps.count - 1]
      pen += last
      if letter == "l", last.x == 0 || last.y == 0 { return write(last.x == 0 ? "v" : "h", [last.sum()]) }
      write(letter, steps.flatMap { [$0.x, $0.y] })
    }
    for segment in path.segments {
      switch segment {
      case .move(let to):
        step("m", [to])
        start = pen
      case .line(let to):
        step("l", [to])
      case .curve(let one, let two, let to):
        // A parabola, as most fonts are made of, gives the same control point from either end.
        let control = (3 * two - to) / 2
        let isParabola = ((3 * one * scale - pen) / 2 - control * scale).length < 0.75
        if isParabola { step("q", [control, to]) } else { step("c", [one, two, to]) }
      case .close:
        text += "z"
        pen = start
      }
    }
    return text
  }

  private static func scale(_ decimals: Int) -> Double {
    repeatElement(10.0, count: decimals).reduce(1, *)
  }
}

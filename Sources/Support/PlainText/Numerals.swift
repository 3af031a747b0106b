extension Int {
  /// The number with zeros in front, as clocks and numbered files have it.
  package func padded(to width: Int) -> String {
    let digits = String(self)
    return String(repeating: "0", count: Swift.max(width - digits.count, 0)) + digits
  }
}

extension String {
  /// Whole seconds as a clock shows them: "1:05:09".
  /// - Parameter hourDigits: With 0, less than an hour is "5:09".
  package init(clock seconds: Int, hourDigits: Int = 0) {
    let (hours, minutes) = (seconds / 3600, seconds / 60 % 60)
    let head =
      hours == 0 && hourDigits == 0
      ? "\(minutes)" : "\(hours.padded(to: hourDigits)):\(minutes.padded(to: 2))"
    self = "\(head):\((seconds % 60).padded(to: 2))"
  }
}

extension String {
  /// A measured number for people: whole from 1000 up, and else with up to three digits that count.
  package init(figure value: Double) {
    let size = value.magnitude
    guard size >= 1e-4, size < 1e12 else {
      let parts = String(value).split(separator: "e")
      self = parts.count == 2 ? "\(String(figure: Double(parts[0]) ?? 0))e\(parts[1])" : "\(Int(value))"
      return
    }
    var scale = 1.0
    while size * scale < 100 { scale *= 10 }
    let rounded = (value * scale).rounded() / scale
    self = Int(exactly: rounded).map(String.init) ?? String(rounded)
  }
}

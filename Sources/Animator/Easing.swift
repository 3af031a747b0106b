import Libc

/// How a piece gets from one square to another over time.
public enum Easing: String, CaseIterable, Sendable {
  /// A spring that barely overshoots (damping ratio 0.85).
  case snappy
  /// A spring that never overshoots (damping ratio 1).
  case smooth
  /// A spring that visibly overshoots (damping ratio 0.7).
  case bouncy
  /// A constant speed.
  case linear

  private var damping: Double? {
    switch self {
    case .snappy: 0.85
    case .smooth: 1
    case .bouncy: 0.7
    case .linear: nil
    }
  }

  /// The share of the way covered `time` seconds after the start. It may overshoot 1.
  /// - Parameter duration: The spring's undamped period, or the length of a linear slide.
  public func progress(at time: Double, duration: Double) -> Double {
    guard duration > 0 else { return time < 0 ? 0 : 1 }
    guard time > 0 else { return 0 }
    guard let damping else { return min(time / duration, 1) }
    let phase = 2 * .pi * time / duration
    // Long past its end, where the terms would overflow into a NaN.
    guard phase < 1e4 else { return 1 }
    guard damping < 1 else { return 1 - exp(-phase) * (1 + phase) }
    let ring = (1 - damping * damping).squareRoot()
    return 1 - exp(-damping * phase) * (cos(ring * phase) + damping / ring * sin(ring * phase))
  }

  /// The time from which `progress` stays within `tolerance` of 1.
  public func settlingTime(duration: Double, tolerance: Double) -> Double {
    func isAway(_ periods: Double) -> Bool { abs(1 - progress(at: periods, duration: 1)) > tolerance }
    // The spring's swings peak every half period of its ringing, and each is smaller than the last.
    let swing = damping.flatMap { $0 < 1 ? 0.5 / (1 - $0 * $0).squareRoot() : nil } ?? 4
    var early = 0.0
    while early < 8, isAway(early + swing) { early += swing }
    var late = early + (damping.map { $0 < 1 ? arrival(damping: $0) : swing } ?? 1)
    for _ in 0..<14 {
      let middle = (early + late) / 2
      if isAway(middle) { early = middle } else { late = middle }
    }
    return late * duration
  }

  /// The time at which a piece is seen to land, though it may still sway.
  package func landingTime(duration: Double) -> Double {
    min(arrivalTime(duration: duration), settlingTime(duration: duration, tolerance: 0.03))
  }

  /// The time at which the piece first reaches its square. A smooth spring only ever nears it.
  func arrivalTime(duration: Double) -> Double {
    guard duration > 0 else { return 0 }
    return duration * (damping.map { $0 < 1 ? arrival(damping: $0) : .infinity } ?? 1)
  }

  private func arrival(damping: Double) -> Double {
    (.pi - acos(damping)) / (2 * .pi * (1 - damping * damping).squareRoot())
  }
}

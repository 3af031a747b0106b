/// Finding the pace at which an animation has a given length.
extension TimingSettings {
  /// The outcome.
  package enum Fit {
    case found(TimingSettings)
    /// The quickest pace takes these seconds.
    case needs(Double)
  }

  /// Moves get no quicker than this at the cost of the moves alone: from here on, comments give up time too.
  package static let briskDelay: Double = 0.25
  /// In seconds, far below what any format can tell apart.
  private static let precision: Double = 1e-7

  /// The same at the pace that takes so many seconds. Without a move to wait for, the hold takes them.
  /// - Parameter length: The seconds of the whole under a timing. A longer delay never gives fewer.
  package func fitted(to seconds: Double, shortestDelay: Double, length: (TimingSettings) throws -> Double)
    rethrows -> Fit
  {
    let least = try length(paced(at: shortestDelay))
    guard least <= seconds + Self.precision else { return .needs(least) }
    let delay = try Self.root(from: shortestDelay, upTo: seconds) { try length(paced(at: $0)) - seconds }
    if let delay { return .found(paced(at: delay)) }
    func holding(_ hold: Double) -> TimingSettings {
      var timing = paced(at: max(seconds, shortestDelay))
      timing.hold = hold
      return timing
    }
    let hold = try Self.root(from: hold, upTo: seconds) { try length(holding($0)) - seconds }
    return .found(holding(hold ?? seconds))
  }

  /// Real time keeps its proportions.
  private func paced(at newDelay: Double) -> TimingSettings {
    var timing = self
    timing.delay = newDelay
    timing.speed *= delay / newDelay
    timing.longestDelay *= newDelay / delay
    timing.readingShare = min(newDelay / Self.briskDelay, 1)
    return timing
  }

  /// Where a rising function reaches 0. It is made of straight pieces, so a chord often hits that at once, and
  /// halving in turn with it bounds the steps. Nil if it stays below.
  private static func root(from start: Double, upTo end: Double, of excess: (Double) throws -> Double)
    rethrows -> Double?
  {
    var low = (place: start, excess: try excess(start))
    var high = low
    while high.excess < -precision {
      guard high.place < end else { return nil }
      low = high
      high.place = min(max(2 * high.place, 1), end)
      high.excess = try excess(high.place)
    }
    for step in 0..<100 where high.excess > precision && low.excess < 0 {
      let share = step % 2 == 0 ? low.excess / (low.excess - high.excess) : 0.5
      let place = low.place + share * (high.place - low.place)
      let trial = (place: place, excess: try excess(place))
      if trial.excess < -precision { low = trial } else { high = trial }
    }
    return high.place
  }
}

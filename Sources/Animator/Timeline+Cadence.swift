/// When a format whose frames have lengths of their own may show a new one.
package struct Cadence: Sendable {
  /// Frames a second while something moves.
  package var fps: Int
  /// Milliseconds that every frame's start is a multiple of.
  package var tick: Int
  /// The shortest frame that players show at its true length, in milliseconds.
  package var shortest: Int
  /// The most frames between two resting pictures, on average. Nil for as many as `fps` gives.
  package var inBetweens: Double?

  package init(fps: Int, tick: Int, shortest: Int, inBetweens: Double? = nil) {
    self.fps = fps
    self.tick = tick
    self.shortest = shortest
    self.inBetweens = inBetweens
  }

  /// Timestamps are rounded, never lengths, so that errors do not add up.
  fileprivate func stamp(_ seconds: Double) -> Int { Int((seconds * 1000 / Double(tick)).rounded()) * tick }
}

extension Timeline {
  private typealias Shot = (start: Int, motion: Frame.Motion?)

  /// Visits each frame with its length in milliseconds. A still picture is one long frame.
  package func forEachFrame(at cadence: Cadence, _ visit: (Frame, _ milliseconds: Int) throws -> Void)
    rethrows
  {
    var clock = 0
    var allowance = 0.0
    try forEachBeat { index, end, slide in
      let isLast = index == storyboard.beats.count - 1
      let stop = isLast ? max(cadence.stamp(end), clock + cadence.shortest) : cadence.stamp(end)
      guard stop - clock >= cadence.shortest else { return }
      var shots = shots(of: slide, during: clock..<stop, cadence: cadence)
      // However short the hold, an animation ends on its last position.
      if isLast { shots[shots.count - 1].motion = nil }
      if let inBetweens = cadence.inBetweens, shots.count > 1 {
        allowance += inBetweens
        thin(&shots, to: 1 + Int(allowance + 1e-9))
        allowance = min(allowance - Double(shots.count - 1), 1)
      }
      // A move that is left one frame shows its position, also if its slide would outlast it.
      if cadence.inBetweens != nil, shots.count == 1 { shots[0].motion = nil }
      for (number, shot) in shots.enumerated() {
        let next = number + 1 < shots.count ? shots[number + 1].start : stop
        try visit(Frame(beat: index, motion: shot.motion), next - shot.start)
      }
      clock = stop
    }
  }

  private func shots(of slide: Slide?, during span: Range<Int>, cadence: Cadence) -> [Shot] {
    guard let slide else { return [(span.lowerBound, nil)] }
    let interval = max(1 / Double(cadence.fps), Double(cadence.shortest) / 1000)
    // Each frame shows a moment just after its start. The first then already has the piece under way,
    // instead of spending a frame on the highlight alone.
    let lead = min(interval, 0.02)
    let begin = max(slide.start, Double(span.lowerBound - cadence.tick / 2) / 1000)
    var shots: [Shot] = [(span.lowerBound, slide.motion(at: begin + lead))]
    while shots[shots.count - 1].motion != nil {
      let time = begin + Double(shots.count) * interval
      let start = max(cadence.stamp(time), shots[shots.count - 1].start + cadence.shortest)
      guard span.upperBound - start >= cadence.shortest else { break }
      shots.append((start, slide.motion(at: time + lead)))
    }
    // At a low rate the next frame can be due after the beat's end, which would leave the piece in the air.
    if let last = shots.last, last.motion != nil {
      let landing = max(cadence.stamp(slide.start + slide.length), last.start + cadence.shortest)
      if span.upperBound - landing >= cadence.shortest { shots.append((landing, nil)) }
    }
    return shots
  }

  /// Drops the frames that differ least from the next, which then starts in their place.
  private func thin(_ shots: inout [Shot], to count: Int) {
    while shots.count > count {
      let places = [0] + shots.map { $0.motion?.progress ?? 1 }
      func gap(_ index: Int) -> Double {
        abs(places[index + 2] - places[index + 1]) * abs(places[index + 1] - places[index])
      }
      guard let index = shots.indices.dropLast().min(by: { gap($0) < gap($1) }) else { return }
      shots[index + 1].start = shots[index].start
      shots.remove(at: index)
    }
  }
}

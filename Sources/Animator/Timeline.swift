import ChessCore

/// Turns a storyboard's beats into frames.
package struct Timeline: Sendable {
  /// The pieces' way into one beat. It runs on through later beats that leave the pieces alone.
  struct Slide {
    let transaction: Transaction
    let origin: Int
    let start: Double
    let length: Double
    let isDrag: Bool

    func motion(at time: Double) -> Frame.Motion? {
      let elapsed = max(time - start, 0)
      guard elapsed < length else { return nil }
      // A hand starts and stops gently.
      let share = elapsed / length
      let progress =
        isDrag
        ? share * share * (3 - 2 * share)
        : transaction.easing.progress(at: elapsed, duration: transaction.duration)
      let sprites =
        isDrag ? transaction.sprites(progress: progress, hasArrived: false) : transaction.sprites(at: elapsed)
      return Frame.Motion(
        origin: origin, progress: progress, sprites: sprites, resting: transaction.resting, isDrag: isDrag)
    }
  }

  package let storyboard: Storyboard
  private let easing: Easing
  private let slide: Double
  private let tolerance: Double

  /// - Parameter tolerance: In squares. A slide ends once its pieces stay that near.
  package init(_ storyboard: Storyboard, easing: Easing, slide: Double, tolerance: Double) {
    self.storyboard = storyboard
    self.easing = easing
    self.slide = slide
    self.tolerance = tolerance
  }

  /// Calls `visit` with each beat's index, its end, and the slide that is under way in it.
  func forEachBeat(_ visit: (_ index: Int, _ end: Double, Slide?) throws -> Void) rethrows {
    let beats = storyboard.beats
    var current: Slide?
    for index in beats.indices {
      if index > 0, beats[index].lineup != beats[index - 1].lineup { current = slide(into: index) }
      try visit(index, index + 1 < beats.count ? beats[index + 1].start : storyboard.duration, current)
    }
  }

  private func slide(into index: Int) -> Slide? {
    let beat = storyboard.beats[index]
    guard slide > 0 || beat.dragTime != nil else { return nil }
    let transaction = Transaction(
      from: storyboard.beats[index - 1].lineup, to: beat.lineup, changes: beat.changes, easing: easing,
      duration: slide)
    return Slide(
      transaction: transaction, origin: index - 1, start: beat.start,
      length: beat.dragTime ?? transaction.settlingTime(tolerance: tolerance), isDrag: beat.dragTime != nil)
  }

  /// A frame on the way into a beat that shows what resting pictures do not: a piece in the hand, or one
  /// that is half faded.
  package func tellingFrame(into index: Int) -> Frame? {
    let beats = storyboard.beats
    guard index > 0,
      beats[index].dragTime != nil
        || beats[index].lineup.occupied.count != beats[index - 1].lineup.occupied.count,
      let slide = slide(into: index)
    else { return nil }
    let motions = (1..<16).lazy.compactMap { slide.motion(at: slide.start + slide.length * Double($0) / 16) }
    let motion = motions.first { $0.sprites.contains { (0.3...0.6).contains($0.opacity) } }
    return Frame(beat: index, motion: motion ?? slide.motion(at: slide.start + slide.length / 2))
  }

  package func frameCount(atConstantRate fps: Int) -> Int {
    max(Int((storyboard.duration * Double(fps)).rounded()), 1)
  }

  /// Frame `i` shows the time `i / fps`. A still picture is visited once, with how often it repeats.
  package func forEachFrame(atConstantRate fps: Int, _ visit: (Frame, _ repeats: Int) throws -> Void) rethrows
  {
    let (total, rate) = (frameCount(atConstantRate: fps), Double(fps))
    var next = 0
    try forEachBeat { index, end, slide in
      // The allowance keeps a beat that starts exactly on a frame from missing it by a rounding error.
      let stop =
        index == storyboard.beats.count - 1 ? total : min(Int((end * rate - 1e-6).rounded(.up)), total)
      while next < stop, let motion = slide?.motion(at: Double(next) / rate) {
        try visit(Frame(beat: index, motion: motion), 1)
        next += 1
      }
      if next < stop { try visit(Frame(beat: index), stop - next) }
      next = max(next, stop)
    }
  }
}

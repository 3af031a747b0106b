import ChessMedia
import TestSupport
import Testing

@Suite struct TimelineTests {
  private func timeline(plies: Int = 6, _ options: String = "") throws -> Timeline {
    let settings = try settings(options)
    return Timeline(
      try Game(seed: 1, plies: plies).story("bare " + options), easing: settings.easing,
      slide: settings.slide,
      tolerance: 0.01)
  }

  private func gifFrames(_ timeline: Timeline, fps: Int = 50, inBetweens: Double? = nil)
    -> [(frame: Frame, start: Int, length: Int)]
  {
    var (frames, clock): ([(frame: Frame, start: Int, length: Int)], Int) = ([], 0)
    timeline.forEachFrame(at: Cadence(fps: fps, tick: 10, shortest: 20, inBetweens: inBetweens)) {
      frames.append(($0, clock, $1))
      clock += $1
    }
    return frames
  }

  @Test(arguments: 0..<40) func roundingNeitherDriftsNorMakesAFrameTooShort(seed: Int) throws {
    var random = Seeded(seed)
    let delay = Double.random(in: 0.02...(seed % 2 == 0 ? 0.1 : 1.5), using: &random)
    let (slide, hold) = (Double.random(in: 0...0.6, using: &random), Double.random(in: 0...2, using: &random))
    let frames = gifFrames(
      try timeline(plies: 40, "delay=\(delay) slide=\(slide) hold=\(hold)"),
      fps: Int.random(in: 1...120, using: &random), inBetweens: seed % 3 == 0 ? 1.5 : nil)
    #expect(frames.allSatisfy { $0.length >= 20 && $0.length % 10 == 0 })
    let starts = try (0...40).map { beat in try #require(frames.first { $0.frame.beat == beat }).start }
    #expect(starts.enumerated().allSatisfy { abs(Double($1) - Double($0) * delay * 1000) <= 5.001 })
    let last = try #require(frames.last)
    #expect(abs(Double(last.start + last.length) - (40 * delay + max(hold, 0.02)) * 1000) <= 10)
    #expect(last.frame.motion == nil)
  }

  @Test func withoutSlidingEachPositionIsOneFrame() throws {
    #expect(gifFrames(try timeline(plies: 3, "slide=0")).map(\.length) == [1000, 1000, 1000, 3000])
  }

  @Test func aSlideRunsAtTheFrameRateAndThenRests() throws {
    let frames = gifFrames(try timeline()).filter { $0.frame.beat == 1 }
    #expect((5...14).contains(frames.count))
    #expect(frames.dropLast().allSatisfy { $0.length == 20 && $0.frame.motion != nil })
    #expect(frames.last?.frame.motion == nil)
  }

  @Test(arguments: [1, 2, 3]) func aPieceLandsHoweverLowTheFrameRate(fps: Int) throws {
    let frames = gifFrames(try timeline("delay=0.33"), fps: fps)
    #expect(frames.filter { $0.frame.motion == nil }.map(\.frame.beat) == Array(0...6))
  }

  @Test(arguments: [0, 0.5, 2, 3.5]) func thinningKeepsEveryPositionAndItsTime(inBetweens: Double) throws {
    let frames = gifFrames(try timeline(), inBetweens: inBetweens)
    #expect(frames.count == 7 + Int(6 * inBetweens))
    #expect(frames.filter { $0.frame.motion == nil }.map(\.frame.beat) == Array(0...6))
    #expect(frames.allSatisfy { min($0.start / 1000, 6) == $0.frame.beat })
    #expect(frames.map(\.length).reduce(0, +) == 9000)
  }

  @Test func thinningKeepsTheFrameThatShowsTheMostOfTheWay() throws {
    let shares = gifFrames(try timeline(), inBetweens: 1).compactMap(\.frame.motion?.progress)
    #expect(shares.count == 6 && shares.allSatisfy { (0.25...0.8).contains($0) })
  }

  @Test func withoutFramesInBetweenNoPieceHangsInTheAir() throws {
    let frames = gifFrames(try timeline("delay=0.2 slide=2"), inBetweens: 0)
    #expect(frames.count == 7 && frames.allSatisfy { $0.frame.motion == nil })
  }

  @Test(arguments: [10, 30, 60]) func atAConstantRateEachFrameShowsItsOwnTime(fps: Int) throws {
    var frames: [Frame] = []
    try timeline("delay=0.7 hold=1").forEachFrame(atConstantRate: fps) {
      frames += repeatElement($0, count: $1)
    }
    #expect(frames.count == 52 * fps / 10)
    for (index, frame) in frames.enumerated() {
      #expect(frame.beat == min(index * 10 / (7 * fps), 6))
      let time = Double(index) / Double(fps) - 0.7 * Double(frame.beat)
      let expected = frame.beat == 0 ? 1 : Easing.snappy.progress(at: time, duration: 0.18)
      #expect(abs((frame.motion?.progress ?? 1) - expected) <= (frame.motion == nil ? 0.01 : 1e-9))
    }
  }
}

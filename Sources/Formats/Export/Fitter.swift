import Drawing
import Encoders
import Streams

/// Finds the best version of a clip that keeps to the limits.
struct Fitter {
  /// One way to write the clip.
  private struct Attempt {
    var clip: any Clip
    var scale: Double = 1
    var settings: EncoderSettings

    var frameCount: Int { VariableRateFrames(of: clip, cadence: settings.cadence).count }
  }

  private let exporter: Exporter
  private let source: ScalableClip
  private let encoder: Encoder
  private let moves: Bool

  /// - Parameter moves: False for a still.
  init(_ exporter: Exporter, clip: ScalableClip, encoder: @escaping Encoder, moves: Bool) {
    self.exporter = exporter
    source = clip
    self.encoder = encoder
    self.moves = moves
  }

  private var limits: Limits { exporter.limits }
  private var full: Attempt { Attempt(clip: source.full, settings: exporter.settings) }
  private var hasVariableRate: Bool { moves && !exporter.codec.hasConstantRate }

  func write(to sink: any ByteSink) throws -> Exported {
    defer { exporter.context.forgetAudio() }
    var attempt = try keepingToSize(keepingToFrames())
    if let limit = limits.bytes {
      let fitted = try fit(attempt, into: limit)
      attempt = fitted.attempt
      try sink.write(fitted.bytes)
    } else {
      try write(attempt, to: sink)
    }
    var exported = Exported(bounds: attempt.clip.bounds, losses: losses(of: attempt))
    if exporter.codec.isVideo { exported.seconds = attempt.clip.duration }
    if moves, !hasVariableRate {
      exported.skippedSteps =
        ConstantRateFrames(of: attempt.clip, fps: attempt.settings.cadence.fps).skippedSteps
    }
    return exported
  }

  private func write(_ attempt: Attempt, to sink: any ByteSink) throws {
    try encoder(attempt.clip, attempt.settings, exporter.context, sink)
  }

  private func keepingToFrames() throws -> Attempt {
    var attempt = full
    if exporter.codec.isVideo {
      attempt.settings.cadence = try exporter.constantCadence(for: attempt.clip)
    }
    guard moves, let limit = limits.frames, case .variable(_, _, let longest) = exporter.codec.pacing
    else {
      return attempt
    }
    let clip = attempt.clip
    let continuations = clip.segments.indices.map {
      Int(saturating: (clip.end(ofSegment: $0) - clip.segments[$0].start) / longest)
    }
    let extra = continuations.reduce(0, +) + (limits.repeatsLastFrame ? 1 : 0)
    guard attempt.frameCount + extra > limit else { return attempt }
    func frames(inBetweens: Double) throws -> Int {
      try exporter.context.checkpoint(0)
      attempt.settings.cadence.inBetweens = inBetweens
      return attempt.frameCount + extra
    }
    let least = try frames(inBetweens: 0)
    guard least <= limit else { throw LimitError.frames(limit: limit, needed: least) }
    // Either everything glides or nothing does.
    guard try frames(inBetweens: 1) <= limit else {
      attempt.settings.cadence.inBetweens = 0
      return attempt
    }
    var low = 1.0
    var high = max(mostInBetweens(of: full), 1)
    for _ in 0..<12 {
      let middle = (low + high) / 2
      if try frames(inBetweens: middle) <= limit { low = middle } else { high = middle }
    }
    attempt.settings.cadence.inBetweens = low
    return attempt
  }

  private func mostInBetweens(of attempt: Attempt) -> Double {
    Double(attempt.frameCount) / Double(max(attempt.clip.segments.count - 1, 1))
  }

  private func keepingToSize(_ start: Attempt) throws -> Attempt {
    guard limits.size != nil || limits.pixels != nil else { return start }
    var attempt = start
    while attempt.scale > 0.02 {
      let bounds = attempt.clip.bounds
      let pixels = bounds.width * bounds.height * (hasVariableRate ? attempt.frameCount + 1 : 1)
      let excess = max(
        limits.size.map { (bounds.size / $0.size).max() } ?? 0,
        limits.pixels.map { (Double(pixels) / Double($0)).squareRoot() } ?? 0)
      guard excess > 1 else { break }
      attempt.scale /= max(excess, 1.01)
      attempt.clip = try source.scaled(attempt.scale)
    }
    return attempt
  }

  /// Gives one thing up entirely before touching the next, and of the last only as much as needed.
  private func fit(_ start: Attempt, into limit: Int) throws -> (attempt: Attempt, bytes: [UInt8]) {
    func bytes(of attempt: Attempt) throws -> [UInt8]? {
      let sink = MemorySink(limit: limit)
      do { try write(attempt, to: sink) } catch is MemorySink.Overflow { return nil }
      return sink.bytes
    }
    if let bytes = try bytes(of: start) { return (start, bytes) }
    var base = start
    for saving in exporter.codec.savings where helps(saving, base) {
      let most = try giveUp(saving, share: 1, of: base)
      guard let smallest = try bytes(of: most) else {
        base = most
        continue
      }
      let isAllOrNothing = saving == .exactColors || saving == .motion
      guard !isAllOrNothing else { return (most, smallest) }
      var best = (attempt: most, bytes: smallest)
      var low = 0.0
      var high = 1.0
      for _ in 0..<7 where best.bytes.count < limit / 100 * 95 {
        let middle = (low + high) / 2
        let attempt = try giveUp(saving, share: middle, of: base)
        if let bytes = try bytes(of: attempt) {
          best = (attempt, bytes)
          high = middle
        } else {
          low = middle
        }
      }
      return best
    }
    let counter = CountingSink()
    try write(base, to: counter)
    throw LimitError.bytes(limit: limit, nearest: counter.count, losses: losses(of: base))
  }

  private func helps(_ saving: Saving, _ attempt: Attempt) -> Bool {
    let mayUsePalette =
      !exporter.codec.isLossy(at: attempt.settings.quality) && !attempt.settings.keepsAlpha
    return switch saving {
    case .frames, .motion: moves
    case .exactColors: mayUsePalette && !attempt.settings.usesPalette
    case .colors: mayUsePalette
    case .sharpness, .size: true
    }
  }

  /// - Parameter share: From next to nothing, at 0, to the most that is tolerable, at 1.
  private func giveUp(_ saving: Saving, share: Double, of start: Attempt) throws -> Attempt {
    var attempt = start
    switch saving {
    case .frames:
      let inBetweens = (start.settings.cadence.inBetweens ?? mostInBetweens(of: start)) * (1 - share)
      attempt.settings.cadence.inBetweens = inBetweens < 1 ? 0 : inBetweens
    case .motion:
      attempt.settings.cadence.inBetweens = 0
    case .exactColors:
      attempt.settings.usesPalette = true
    case .colors:
      attempt.settings.usesPalette = true
      attempt.settings.coarseness = Float(0.8 + share)
    case .sharpness:
      attempt.settings.quality = Int(Double(start.settings.videoQuality) * (1 - share * 0.75))
    case .size:
      attempt.scale += (min(source.leastScale, start.scale) - start.scale) * share
      attempt.clip = try source.scaled(attempt.scale)
    }
    return attempt
  }

  private func losses(of attempt: Attempt) -> [Loss] {
    let asked = exporter.settings
    let given = attempt.settings
    var losses: [Loss] = []
    if let inBetweens = given.cadence.inBetweens {
      losses.append(inBetweens == 0 ? .motion : .frames(attempt.frameCount, insteadOf: full.frameCount))
    }
    if given.cadence.fps < asked.cadence.fps {
      losses.append(.rate(given.cadence.fps, insteadOf: asked.cadence.fps))
    }
    if given.usesPalette != asked.usesPalette || given.coarseness != asked.coarseness {
      losses.append(.colors)
    }
    if let quality = given.quality, quality != asked.quality { losses.append(.quality(quality)) }
    if attempt.clip.bounds != source.full.bounds { losses.append(.scale(attempt.scale)) }
    return losses
  }
}

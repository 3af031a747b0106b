import Streams

/// Finds the best version of a work that keeps to its limits.
struct Fitter {
  let work: Work
  let renderer: Renderer
  let isAnimation: Bool
  let write: (Production, any ByteSink) throws -> Void

  private var limits: SiteLimits { work.settings.limits }
  private var countsFrames: Bool { isAnimation && work.settings.format?.isVideo == false }

  func write(to sink: any ByteSink) throws {
    let full = production(Economy())
    try checkSize(of: full)
    var economy = try keepingToFrames(full)
    economy = keepingToSize(economy)
    if let limit = limits.bytes {
      let fitted = try fit(economy, into: limit)
      economy = fitted.economy
      try sink.write(fitted.bytes)
    } else {
      try write(economy == Economy() ? full : production(economy), sink)
    }
    if economy != Economy() { renderer.note("to fit, it has \(describe(economy, full: full))") }
  }

  private func production(_ economy: Economy) -> Production {
    Production(work, economy: economy, renderer: renderer)
  }

  /// By an estimate, so that the absurd is refused at once.
  private func checkSize(of full: Production) throws {
    let (story, settings) = (work.story, work.settings)
    let moving = min(Double(story.beats.count) * settings.slide * 0.8, story.duration)
    let frames =
      !isAnimation
      ? 1
      : Int(countsFrames ? moving * Double(min(settings.fps, 90)) : story.duration * Double(settings.fps))
        + story.beats.count
    try RenderLimits.check(frames: frames, limit: RenderLimits.frames)
    try renderer.admission?(frames, full.stage.layout.bounds)
  }

  private func keepingToFrames(_ full: Production) throws(RenderError) -> Economy {
    guard countsFrames, let limit = limits.frames else { return Economy() }
    // A GIF takes further frames to repeat its last, and for every eleven minutes that a picture stands.
    let longest = zip(work.story.beats, work.story.beats.dropFirst().map(\.start) + [work.story.duration]).map
    { Int(($1 - $0.start) / 600) }
    let room =
      limit - (limits.repeatsLastFrame ? 1 : 0) - (work.settings.format == .gif ? longest.reduce(0, +) : 0)
    guard full.frameCount > room else { return Economy() }
    let least = production(Economy(inBetweens: 0)).frameCount
    guard least <= room else {
      throw RenderError(
        "showing every move takes \(least + limit - room) frames, and the limit is \(limit); choose fewer with --moves"
      )
    }
    var (low, high) = (0.0, mostInBetweens(full))
    for _ in 0..<12 {
      let middle = (low + high) / 2
      if production(Economy(inBetweens: middle)).frameCount <= room { low = middle } else { high = middle }
    }
    return Economy(inBetweens: low)
  }

  private func mostInBetweens(_ full: Production) -> Double {
    Double(full.frameCount) / Double(max(work.story.beats.count - 1, 1))
  }

  private func keepingToSize(_ start: Economy) -> Economy {
    guard limits.size != nil || limits.pixels != nil else { return start }
    var economy = start
    while economy.scale > 0.02 {
      let trial = production(economy)
      let bounds = trial.stage.layout.bounds
      let pixels = bounds.width * bounds.height * (countsFrames ? trial.frameCount + 1 : 1)
      let excess = max(
        limits.size.map { (bounds.size / $0.size).max() } ?? 0,
        limits.pixels.map { (Double(pixels) / Double($0)).squareRoot() } ?? 0)
      guard excess > 1 else { break }
      economy.scale /= max(excess, 1.01)
    }
    return economy
  }

  /// Gives one thing up entirely before touching the next, and of the last only as much as needed.
  private func fit(_ start: Economy, into limit: Int) throws -> (economy: Economy, bytes: [UInt8]) {
    func attempt(_ economy: Economy) throws -> [UInt8]? {
      let sink = MemorySink(limit: limit)
      do { try write(production(economy), sink) } catch is MemorySink.Overflow { return nil }
      return sink.bytes
    }
    if let bytes = try attempt(start) { return (start, bytes) }
    var economy = start
    for saving in work.settings.format?.savings ?? [] where saving != .frames || isAnimation {
      let step = steps(of: saving, from: economy)
      economy = step(1)
      guard let bytes = try attempt(economy) else { continue }
      var (best, low, high) = ((economy: economy, bytes: bytes), 0.0, 1.0)
      for _ in 0..<7 where best.bytes.count < limit / 100 * 95 {
        let middle = (low + high) / 2
        if let bytes = try attempt(step(middle)) {
          (best, high) = ((step(middle), bytes), middle)
        } else {
          low = middle
        }
      }
      return best
    }
    let counter = CountingSink()
    try write(production(economy), counter)
    let given = economy == Economy() ? "" : ", with \(describe(economy, full: production(Economy())))"
    throw RenderError("it does not fit into \(limit) bytes: the nearest is \(counter.count)\(given)")
  }

  /// From giving up next to nothing, at 0, to the most that is tolerable, at 1.
  private func steps(of saving: Saving, from start: Economy) -> (Double) -> Economy {
    let current = production(start)
    let inBetweens = start.inBetweens ?? (saving == .frames ? mostInBetweens(current) : 0)
    let smallest = min(64 / Double(current.stage.layout.board.bounds.width), 1)
    return { share in
      var economy = start
      switch saving {
      case .frames:
        // Either every piece slides or none does.
        economy.inBetweens = inBetweens * (1 - share) < 1 ? 0 : inBetweens * (1 - share)
      case .colors: economy.coarseness = Float(0.8 + share)
      case .sharpness: economy.quality = Int(Double(work.settings.quality ?? 80) * (1 - share * 0.75))
      case .size: economy.scale = start.scale * (1 + (smallest - 1) * share)
      }
      return economy
    }
  }

  private func describe(_ economy: Economy, full: Production) -> String {
    let fitted = production(economy)
    let (was, now) = (full.stage.layout.board.bounds.width, fitted.stage.layout.board.bounds.width)
    let losses = [
      economy.inBetweens.map {
        $0 == 0 ? "no sliding" : "\(fitted.frameCount) frames instead of \(full.frameCount)"
      },
      economy.coarseness.map { _ in "fewer colours" }, economy.quality.map { "quality \($0)" },
      now < was ? "a board of \(now) px instead of \(was)" : nil,
    ]
    return losses.compactMap(\.self).joined(separator: ", ")
  }
}

private final class CountingSink: ByteSink {
  private(set) var count: Int = 0

  func write(_ bytes: UnsafeRawBufferPointer) { count += bytes.count }
}

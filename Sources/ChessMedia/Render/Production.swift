/// One storyboard on its way to a file: the frames that every format takes.
final class Production {
  let settings: Settings
  let metadata: Metadata
  let economy: Economy
  let renderer: Renderer
  let stage: Stage
  let timeline: Timeline
  /// A picture to show before the first, for places that show no other.
  private let poster: Frame?

  init(_ work: Work, economy: Economy = Economy(), renderer: Renderer) {
    (settings, metadata, poster) = (work.settings, work.metadata, work.poster.map { Frame(beat: $0) })
    self.economy = economy
    self.renderer = renderer
    renderer.compositor.reset()
    renderer.cairo.forgetText()
    stage = Stage(
      work.story, look: economy.look(work.settings.look), typesetter: renderer.cairo, shelf: renderer.shelf)
    // Pieces stand on whole pixels, so one that is less than 1.5 away is drawn within one of its square.
    let pixel = 8 / Double(stage.layout.board.bounds.width)
    timeline = Timeline(work.story, easing: settings.easing, slide: settings.slide, tolerance: 1.49 * pixel)
  }

  var encoderSettings: EncoderSettings {
    var encoding = EncoderSettings(width: stage.layout.bounds.width, height: stage.layout.bounds.height)
    (encoding.metadata, encoding.effort, encoding.plays) = (metadata, settings.effort, settings.plays)
    (encoding.quality, encoding.repeatsLastFrame) = (
      economy.quality ?? settings.quality, settings.limits.repeatsLastFrame
    )
    return encoding
  }

  /// Browsers slow a GIF frame under 20 ms, and other formats' frames of 10 ms or less, to 100 ms.
  var cadence: Cadence {
    let isGIF = settings.format == .gif
    return Cadence(
      fps: settings.fps, tick: isGIF ? 10 : 1, shortest: isGIF ? 20 : 11, inBetweens: economy.inBetweens)
  }

  /// For a format whose frames have lengths of their own.
  var frameCount: Int {
    var count = 0
    forEachFrame { _, _ in count += 1 }
    return count
  }

  func picture(ofBeat beat: Int) -> Picture { stage.picture(of: Frame(beat: beat)) }

  /// The renderer's canvas, which the next drawing overwrites.
  func bitmap(ofBeat beat: Int) throws -> Bitmap {
    try Shot(picture(ofBeat: beat), length: 0, on: renderer.compositor).canvas
  }

  func palette(ofBeat beat: Int) throws -> SampledPalette {
    var sampler = try makeSampler()
    try sampler.add(picture(ofBeat: beat))
    return sampler.palette
  }

  /// One palette for every beat and the slides between them.
  func palette() throws -> SampledPalette {
    var sampler = try makeSampler()
    // A light piece that fades passes through colours that no edge has.
    var hasSeenFade = false
    for beat in timeline.storyboard.beats.indices {
      try renderer.checkpoint?()
      if timeline.storyboard.beats[beat].dragTime != nil || !hasSeenFade,
        let frame = timeline.tellingFrame(into: beat)
      {
        hasSeenFade =
          hasSeenFade || frame.motion?.sprites.contains { $0.opacity < 1 && $0.piece.side == .white } == true
        try sampler.add(stage.picture(of: frame))
      }
      try sampler.add(picture(ofBeat: beat))
    }
    return sampler.palette
  }

  private func makeSampler() throws -> PaletteSampler {
    PaletteSampler(
      base: try renderer.paletteBase(for: stage, coarseness: economy.coarseness ?? 1),
      compositor: renderer.compositor)
  }

  /// A still is an animation of one frame.
  func show(beat: Int, into encoder: any AnimationEncoder, length: Int = 1000) throws {
    renderer.compositor.reset()
    try encoder.add(Shot(picture(ofBeat: beat), length: length, on: renderer.compositor))
    try encoder.finish()
  }

  /// Feeds an encoder whose frames have lengths of their own.
  func play(into encoder: any AnimationEncoder) throws {
    try forEachFrame { try encoder.add(shot(of: $0, length: $1)) }
    try encoder.finish()
  }

  /// The poster takes its time from the first frame, so that no move is shifted.
  private func forEachFrame(_ visit: (Frame, _ milliseconds: Int) throws -> Void) rethrows {
    var poster = poster
    try timeline.forEachFrame(at: cadence) { frame, length in
      guard let first = poster else { return try visit(frame, length) }
      poster = nil
      try visit(first, 20)
      try visit(frame, max(length - 20, 20))
    }
  }

  /// The frames a second of a video or a sequence: as many as were asked for and the limits allow.
  func constantRate(limit: Int = RenderLimits.frames) throws(RenderError) -> Int {
    let fps = (1...settings.fps).last {
      timeline.frameCount(atConstantRate: $0) <= settings.limits.frames ?? .max
    }
    guard let fps, fps == settings.fps || Double(fps) * settings.delay >= 1 else {
      let needed = timeline.frameCount(
        atConstantRate: min(Int((1 / settings.delay).rounded(.up)), settings.fps))
      throw RenderError(
        "--max-frames cannot be met: showing every move at a constant rate takes \(needed) frames")
    }
    try RenderLimits.check(frames: timeline.frameCount(atConstantRate: fps), limit: limit)
    return fps
  }

  func playAtConstantRate(limit: Int = RenderLimits.frames, _ visit: (Shot) throws -> Void) throws {
    let fps = try constantRate(limit: limit)
    if fps < settings.fps {
      renderer.note("to keep to --max-frames, it has \(fps) frames a second instead of \(settings.fps)")
    }
    var poster = poster
    try timeline.forEachFrame(atConstantRate: fps) { frame, repeats in
      if let poster { try visit(shot(of: poster, length: 1)) }
      let rest = repeats - (poster == nil ? 0 : 1)
      poster = nil
      if rest > 0 { try visit(shot(of: frame, length: rest)) }
    }
  }

  private func shot(of frame: Frame, length: Int) throws -> Shot {
    try renderer.checkpoint?()
    return try Shot(stage.picture(of: frame), length: length, on: renderer.compositor)
  }

  /// A sound as each move lands. Taking a variation back is silent.
  var soundtrack: Soundtrack {
    let beats = timeline.storyboard.beats
    let landing = settings.easing.landingTime(duration: settings.slide)
    let cues = zip(beats, beats.dropFirst()).filter { $0.lineup != $1.lineup && !$1.changes.isEmpty }.map {
      before, beat in
      let takes = beat.lineup.occupied.count < before.lineup.occupied.count
      return (
        time: beat.start + (beat.dragTime ?? landing),
        sound: beat.check != nil ? Soundtrack.Sound.check : takes ? .capture : .move
      )
    }
    return Soundtrack(cues: cues.sorted { $0.time < $1.time }, duration: timeline.storyboard.duration)
  }
}

/// One storyboard on its way to a file: the frames that every format takes.
final class Production {
  let settings: Settings
  let metadata: Metadata
  let renderer: Renderer
  let stage: Stage
  let timeline: Timeline

  init(_ story: Storyboard, metadata: Metadata, settings: Settings, renderer: Renderer) {
    self.settings = settings
    self.metadata = metadata
    self.renderer = renderer
    renderer.compositor.reset()
    stage = Stage(story, look: settings.look, typesetter: renderer.cairo, shelf: renderer.shelf)
    // Pieces stand on whole pixels, so one that is less than 1.5 away is drawn within one of its square.
    let pixel = 8 / Double(stage.layout.board.bounds.width)
    timeline = Timeline(story, easing: settings.easing, slide: settings.slide, tolerance: 1.49 * pixel)
  }

  var encoderSettings: EncoderSettings {
    var encoding = EncoderSettings(width: stage.layout.bounds.width, height: stage.layout.bounds.height)
    (encoding.metadata, encoding.effort, encoding.plays) = (metadata, settings.effort, settings.plays)
    return encoding
  }

  func picture(ofBeat beat: Int) -> Picture { stage.picture(of: Frame(beat: beat)) }

  /// The renderer's canvas, which the next drawing overwrites.
  func bitmap(ofBeat beat: Int) throws -> Bitmap {
    try renderer.compositor.show(picture(ofBeat: beat))
    return renderer.compositor.canvas
  }

  /// One palette for these beats and the slides between them.
  func palette(ofBeats beats: Range<Int>? = nil) throws -> SampledPalette {
    let base = try renderer.paletteBase(for: stage, look: settings.look, coarseness: 1)
    var sampler = PaletteSampler(base: base, compositor: renderer.compositor)
    // A light piece that fades passes through colours that no edge has.
    var hasSeenFade = false
    for beat in beats ?? timeline.storyboard.beats.indices {
      if beats == nil, timeline.storyboard.beats[beat].dragTime != nil || !hasSeenFade,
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

  /// Feeds an encoder whose frames have lengths of their own.
  /// - Parameters:
  ///   - tick: The format's unit of time, in milliseconds.
  ///   - shortest: The shortest frame that players honour.
  func play(into encoder: any AnimationEncoder, tick: Int, shortest: Int) throws {
    let cadence = Cadence(fps: settings.fps, tick: tick, shortest: shortest)
    let moving = min(
      Double(timeline.storyboard.beats.count) * settings.slide * 1.5, timeline.storyboard.duration)
    try Self.check(
      frames: Int(moving * min(Double(settings.fps), 1000 / Double(shortest))), limit: RenderLimits.frames)
    try timeline.forEachFrame(at: cadence) { frame, milliseconds in
      try encoder.add(Shot(stage.picture(of: frame), length: milliseconds, on: renderer.compositor))
    }
    try encoder.finish()
  }

  func playAtConstantRate(limit: Int = RenderLimits.frames, _ visit: (Shot) throws -> Void) throws {
    try Self.check(frames: timeline.frameCount(atConstantRate: settings.fps), limit: limit)
    try timeline.forEachFrame(atConstantRate: settings.fps) { frame, repeats in
      try visit(Shot(stage.picture(of: frame), length: repeats, on: renderer.compositor))
    }
  }

  private static func check(frames: Int, limit: Int) throws(RenderError) {
    guard frames > limit else { return }
    throw RenderError(
      "that is about \(frames) frames, and the limit is \(limit); lower --fps or --delay, or choose --moves")
  }
}

import Streams

extension Renderer {
  /// A format that cannot move gets the last position.
  package func writeAnimation(_ subject: Subject, settings: Settings, to sink: any ByteSink) throws {
    let format = settings.format ?? .gif
    guard format.isAnimated else { return try writeStill(subject, settings: settings, to: sink) }
    try writeAnimation(work(animating: subject, settings: settings, format: format), to: sink)
  }

  package func writeAnimation(_ work: Work, to sink: any ByteSink) throws {
    guard let write = work.settings.format?.writeAnimation else {
      return try writeStill(work, beat: work.story.beats.count - 1, to: sink)
    }
    try Fitter(work: work, renderer: self, isAnimation: true, write: write).write(to: sink)
  }

  package func writeStill(_ subject: Subject, settings: Settings, to sink: any ByteSink) throws {
    guard settings.ply == .all else { return try writeStills(subject, settings: settings) { _ in sink } }
    guard settings.format == .pdf else {
      throw UsageError("--ply all makes many images, and needs a numbered output or a PDF")
    }
    try writeDiagrams(of: subject, settings: settings, to: sink)
  }

  /// - Parameter destination: Gives a sink for each ply's image.
  package func writeStills(
    _ subject: Subject, settings: Settings, to destination: (_ ply: Int) throws -> any ByteSink
  ) throws {
    let (story, beats) = try Script(subject, settings: settings).stills()
    let work = Work(story, metadata: subject.metadata, settings: settings, format: settings.format ?? .png)
    // Without limits to search within, one stage serves every ply.
    let shared = beats.count > 1 && work.settings.limits.bytes == nil ? Production(work, renderer: self) : nil
    for beat in beats {
      let sink = try destination(story.beats[beat].ply - (subject.puzzle?.leadIn ?? 0))
      if let shared {
        try work.settings.format?.writeStill(shared, beat, sink)
      } else {
        try writeStill(work, beat: beat, to: sink)
      }
    }
  }

  package func writeStill(_ work: Work, beat: Int, to sink: any ByteSink) throws {
    try Fitter(work: work, renderer: self, isAnimation: false) {
      try work.settings.format?.writeStill($0, beat, $1)
    }.write(to: sink)
  }

  /// Makes a PNG for every frame, at a constant rate.
  package func writeSequence(_ subject: Subject, settings: Settings, _ write: ([UInt8]) throws -> Void) throws
  {
    guard settings.limits.bytes == nil else {
      throw UsageError("--max-bytes limits one file, and a sequence is many")
    }
    let production = Production(
      try work(animating: subject, settings: settings, format: .png), renderer: self)
    try production.playAtConstantRate(limit: RenderLimits.sequenceFiles) { shot in
      let png = try PNGEncoder.encode(shot.canvas, metadata: production.metadata, effort: settings.effort)
      for _ in 0..<shot.length { try write(png) }
    }
  }

  private func work(animating subject: Subject, settings: Settings, format: Format) throws -> Work {
    if settings.isRealTime, !subject.game.mainLine.nodes.isEmpty,
      subject.game.moveTimes.allSatisfy({ $0 == nil })
    {
      note("the game has no clock times, so --delay real plays it at an even pace")
    }
    if settings.hasSound, !format.isVideo { note("\(format.name) has no sound; --sound needs mp4 or webm") }
    let script = try Script(subject, settings: settings)
    var work = Work(try script.animation(), metadata: subject.metadata, settings: settings, format: format)
    // A puzzle's last position would give it away.
    if let poster = settings.poster
      ?? (settings.wantsPoster ? (subject.puzzle == nil ? .last : .number(0)) : nil)
    {
      let ply = try script.plies(for: poster).lowerBound
      work.poster = work.story.beats.firstIndex { $0.ply == ply && $0.variation == nil && !$0.isTitleCard }
      guard work.poster != nil else {
        throw RenderError("--poster names a ply that the animation does not show")
      }
    }
    return work
  }
}

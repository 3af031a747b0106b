import Streams

/// One request on its way from subjects to bytes: review, storyboard, clip, admission, export.
final class Rendering {
  /// An engine takes far longer than drawing does.
  static let reviewShare: Double = 0.9

  let request: RenderRequest
  let supervisor: Supervisor
  let context: EncoderContext
  var report: Report
  let art: LookArtCache
  let delivery: Delivery
  /// Those that have done nothing for any board so far, each with the reason for the first. Nil before that.
  private var doubts: [(doubt: RenderRequest.Doubt, obstacle: Message?)]?
  private var progress: Double = 0
  /// Where the squares lie at each scale that a search for a fit has tried.
  var scaledBoards: [Double: Rect] = [:]

  var settings: Settings { request.settings }
  var words: any Words { settings.content.words }

  init(
    _ request: RenderRequest, supervisor: Supervisor, context: EncoderContext, art: LookArtCache,
    delivery: Delivery
  ) {
    self.request = request
    self.supervisor = supervisor
    self.context = context
    self.art = art
    self.delivery = delivery
    report = Report(format: request.format, mediaType: request.mediaType)
  }

  func draw(_ next: Product.Subjects) throws -> Report {
    var allowance = supervisor.budget.text
    return try run {
      try request.product.draw(self) {
        let admitted = try next()
        if request.gathers, let game = admitted?.subject.game { try allowance?.spend(on: game) }
        return admitted
      }
    }
  }

  /// The subject of a product that has room for one.
  func only(_ next: Product.Subjects) throws -> Subject {
    guard let admitted = try next() else { throw RenderError("there is nothing to draw") }
    guard try next() == nil else {
      throw UsageError("\(request.product.noun) shows one subject; many need a sheet or a batch")
    }
    let subject = try reviewed(admitted)
    report.subjects = [subject]
    return subject
  }

  func draw(_ storyboard: Storyboard, metadata: Metadata) throws -> Report {
    try run {
      let painter = painter(of: storyboard)
      guard request.product.has(.moves) else {
        return try write([Still(painter: painter, index: 0)], firstPly: 0) { _ in metadata }
      }
      try writeAnimation(of: [painter], metadata: metadata) { BoardClip($0[0], timing: self.settings.timing) }
    }
  }

  private func run(_ work: () throws -> Void) throws -> Report {
    // Thumbnails come by the million, and share all their art.
    if !request.isThumbnail {
      context.compositor.releaseUnsharedArt()
      context.cairo.forgetText()
    }
    let drawingStart = request.analysis == nil ? 0 : Self.reviewShare
    context.checkpoint = { [unowned self] in try advance(to: drawingStart + (1 - drawingStart) * $0) }
    context.jobs = request.needs.threads ?? 1
    defer {
      context.checkpoint = { _ in }
      context.forgetScenes()
      context.caveat = nil
      _ = context.cairo.takeMissingCharacters()
    }
    do { try RenderError.wording(work) } catch is MemorySink.Overflow {
      throw RenderError("the image is larger than the limit of \(supervisor.budget.bytes) bytes")
    }
    for case (let doubt, let obstacle?) in doubts ?? [] {
      note(Notice("\(doubt.option) does nothing \(obstacle)", option: doubt.name))
    }
    let missing = context.cairo.takeMissingCharacters()
    if !missing.isEmpty { report.notices.append(.missing(missing)) }
    report.notices += context.cairo.faults(of: settings.look.pieces.images).map {
      Notice("\($0)", isWarning: true)
    }
    supervisor.onProgress?(1)
    return report
  }

  /// A search for a fit goes over a clip many times, but the share that is told never goes back.
  func advance(to share: Double) throws {
    try supervisor.check()
    guard share > progress else { return }
    progress = share
    supervisor.onProgress?(share)
  }

  /// A sheet's subjects may all have the same to say.
  func note(_ notice: Notice) {
    if notice.diagnostic != nil || !report.notices.contains(notice) { report.notices.append(notice) }
  }

  /// The stills of a subject, each as a beat of its painter's storyboard.
  func stills(of builder: StoryboardBuilder) throws -> [Still] {
    let (storyboard, beats) = try builder.stills()
    let first = painter(of: storyboard)
    noteIdleOptions(for: builder.excerpt.subject, painter: first)
    var turned: BoardPainter?
    return beats.map { beat in
      var painter = first
      if builder.orientation(afterPly: storyboard.beats[beat].ply) != storyboard.orientation {
        var story = storyboard
        story.orientation = storyboard.orientation.opponent
        painter = turned ?? self.painter(of: story)
        turned = painter
      }
      if request.needs.altText {
        note(beat, of: painter.storyboard, as: builder.altText(ofStill: beat, in: painter.storyboard))
      }
      return Still(painter: painter, index: beat)
    }
  }

  func note(_ beat: Int, of storyboard: Storyboard, as altText: String) {
    report.add(
      Report.View(
        position: storyboard.beats[beat].position, ply: storyboard.beats[beat].ply,
        orientation: storyboard.orientation, altText: altText))
  }

  /// An option that works for one board of a sheet or a book, or for one of several joined games, is not idle.
  func noteIdleOptions(for subject: Subject, painter: BoardPainter) {
    doubts = (doubts ?? request.doubts.map { ($0, nil) }).compactMap { doubt, first in
      doubt.obstacle(request, subject, painter).map { (doubt, Optional(first ?? $0)) }
    }
  }

  func painter(of storyboard: Storyboard, scale: Double = 1) -> BoardPainter {
    painter(of: storyboard, look: settings.look.scaled(by: scale))
  }

  func painter(of storyboard: Storyboard, look: Look) -> BoardPainter {
    BoardPainter(storyboard, look: look, typesetter: context.cairo, cache: art)
  }

  func painters(of storyboards: [Storyboard], scale: Double = 1) -> [BoardPainter] {
    BoardPainter.series(
      of: storyboards, look: settings.look.scaled(by: scale), typesetter: context.cairo, cache: art)
  }
}

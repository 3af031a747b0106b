import Streams

extension Renderer {
  /// Subjects side by side in one image.
  package func contactSheet(_ subjects: [Subject], settings: Settings) throws -> [UInt8] {
    let grid = settings.sheet ?? (columns: 4, rows: 4)
    let sheet = Sheet(
      columns: grid.columns, rows: grid.rows, boardSize: settings.size ?? 256, style: settings.look.panels)
    guard sheet.pixelCount <= RenderLimits.sheetPixels else {
      throw UsageError(
        "--sheet and --size make \(sheet.pixelCount) pixels, and the limit is \(RenderLimits.sheetPixels)")
    }
    let cells = try subjects.map { try cell(of: $0, caption: $0.caption, settings: settings, sheet: sheet) }
    let page = sheet.page(cells, typesetter: cairo)
    let bytes =
      try settings.format == .svg
      ? cairo.svg(of: page, metadata: Metadata())
      : PNGEncoder.encode(Shot(page, length: 0, on: compositor).canvas, effort: settings.effort)
    try settings.limits.check(bytes: bytes.count)
    return bytes
  }

  /// Numbered diagrams on pages to print, and the puzzles' solutions after them.
  package func writeWorksheet(settings: Settings, to sink: any ByteSink, next: () throws -> Subject?) throws {
    let sheet = settings.paperSheet
    var answers: [(label: String, text: String)] = []
    var count = 0
    try writePages(Metadata(title: settings.title), within: settings.limits, to: sink) { addPage in
      let pages = try paginate(sheet, heading: settings.title, addPage) {
        guard let subject = try next() else { return nil }
        count += 1
        if let solution = subject.solution { answers.append(("\(count).", solution)) }
        let name = subject.id == nil && subject.game.tags.pairs.isEmpty ? "" : subject.caption
        return try cell(of: subject, caption: "\(count).  \(name)", settings: settings, sheet: sheet)
      }
      guard count > 0 else { throw RenderError("there is nothing to put on a page") }
      try sheet.answerPages(answers, firstNumber: pages + 1, typesetter: cairo, addPage)
    }
  }

  /// Every position of a game on pages to print.
  func writeDiagrams(of subject: Subject, settings: Settings, to sink: any ByteSink) throws {
    let sheet = settings.paperSheet
    let (story, beats) = try Script(subject, settings: settings).stills()
    let stage = Stage(story, look: settings.forCell(of: sheet).look, typesetter: cairo, shelf: shelf)
    let heading = settings.title ?? subject.metadata.title ?? subject.game.tags.known("Event")
    try admission?(beats.count, stage.layout.bounds)
    var rest = beats
    try writePages(subject.metadata, within: settings.limits, to: sink) { addPage in
      _ = try paginate(sheet, heading: heading, addPage) {
        try checkpoint?()
        guard let beat = rest.popFirst() else { return nil }
        let ply = story.beats[beat].ply
        let caption = ply == 0 ? "Start" : subject.game.listedMove(ply - 1).numberedText
        let ending = ply == subject.game.mainLine.nodes.count ? subject.game.ending : nil
        return Sheet.Cell(
          stage.picture(of: Frame(beat: beat)), caption: caption,
          note: ending.map { "\($0.reason), \($0.score)" })
      }
    }
  }

  /// Under a limit on bytes, nothing is written until the document is known to fit.
  private func writePages(
    _ metadata: Metadata, within limits: SiteLimits, to sink: any ByteSink,
    _ body: (_ addPage: (Picture) throws -> Void) throws -> Void
  ) throws {
    let held = limits.bytes == nil ? nil : HeldBytes()
    try cairo.writePDF(scale: Sheet.Paper.scale, metadata: metadata, to: (held ?? sink).write, pages: body)
    guard let held else { return }
    try limits.check(bytes: held.count)
    try held.copy(to: sink)
  }

  /// Returns the number of pages.
  private func paginate(
    _ sheet: Sheet, heading: String?, _ addPage: (Picture) throws -> Void, next: () throws -> Sheet.Cell?
  ) throws -> Int {
    var (cells, pages): ([Sheet.Cell], Int) = ([], 0)
    while true {
      let cell = try next()
      if let cell { cells.append(cell) }
      if cells.count == sheet.capacity || cell == nil && !cells.isEmpty {
        pages += 1
        try addPage(sheet.page(cells, heading: heading, number: pages, typesetter: cairo))
        cells = []
      }
      if cell == nil { return pages }
    }
  }

  private func cell(of subject: Subject, caption: String, settings: Settings, sheet: Sheet) throws
    -> Sheet.Cell
  {
    let settings = settings.forCell(of: sheet)
    let ply = try Script(subject, settings: settings).plies(for: settings.ply).lowerBound
    let isFinished = subject.puzzle == nil && ply == subject.game.mainLine.nodes.count
    let note =
      (isFinished ? subject.game.ending?.score : nil)
      ?? "\(subject.game.snapshot(afterPly: ply).position.turn.name) to move"
    return Sheet.Cell(try still(subject, settings: settings).1, caption: caption, note: note)
  }
}

extension Settings {
  fileprivate var paperSheet: Sheet {
    Sheet(columns: sheet?.columns ?? 2, rows: sheet?.rows ?? 3, paper: paper)
  }

  /// The caption takes the place of every panel.
  fileprivate func forCell(of sheet: Sheet) -> Settings {
    var settings = self
    (settings.look.isBare, settings.look.canvas, settings.size) = (true, nil, sheet.boardSize)
    return settings
  }
}

extension Subject {
  /// The solver's moves and the replies, numbered.
  fileprivate var solution: String? {
    guard let first = puzzle?.leadIn, first < game.mainLine.nodes.count else { return nil }
    return game.movetext(first..<game.mainLine.nodes.count, space: "\u{A0}")
  }
}

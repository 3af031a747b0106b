import Export

extension Product {
  /// Many subjects with captions: side by side in a PNG, a JPEG or an SVG, or as a PDF on the pages of a worksheet,
  /// with the puzzles' solutions after them.
  public static let sheet: Product = Product(
    noun: "a contact sheet", item: "sheet", traits: [.grid, .gathers, .bulk], stem: "sheet",
    pattern: "sheet-{n}",
    format: stillFormat,
    alternative: { format, settings, output in
      try settings.refuseEveryPly()
      guard format.has(.grid) || format.has(.pages) else {
        throw UsageError("\(option: "sheet") makes png, jpeg, svg or pdf")
      }
      guard output.suffix != Format.pdf.fileExtension || format.has(.pages) else {
        throw UsageError("\(option: "output") ends in .pdf, but \(option: "format") makes no PDF")
      }
      return format.has(.pages) ? .worksheet : nil
    },
    defaults: {
      let given = $0.size
      $0.suggestSmallBoards()
      if $0.output.sheet?.isAuto == true { $0.size = given }
    }, sheet: Sheet.contactSheet,
    board: { $0.leaveToCaptions(of: $1) },
    draw: { try $0.drawContactSheet($1) })
}

extension Sheet {
  private static let mostPixels: Int = 64_000_000

  fileprivate static func contactSheet(for settings: Settings) throws -> Sheet {
    let grid = settings.output.sheet ?? OutputSettings.Grid(columns: 4, rows: 4)
    // Until the boards are counted, there only has to be room for one.
    let sheet = try checked(
      Sheet(
        columns: grid.isAuto ? 1 : grid.columns, rows: grid.isAuto ? 1 : grid.rows, look: settings.look,
        hasHeading: settings.content.title != nil, hasComments: settings.look.layers[.comments] == true))
    return grid.isAuto ? sheet.auto(upTo: grid.columns * grid.rows) : sheet
  }

  fileprivate static func checked(_ sheet: Sheet?) throws -> Sheet {
    guard let sheet else {
      throw UsageError("\(option: "canvas") has no room for the boards of \(option: "sheet")")
    }
    let pixels = sheet.bounds.width * sheet.bounds.height
    guard pixels <= mostPixels else {
      throw UsageError(
        "\(option: "sheet") and \(option: "size") make \(pixels) pixels, and the limit is \(mostPixels)")
    }
    return sheet
  }
}

extension Settings {
  /// The sheet has the logo and the background, and a board's caption takes the place of every panel.
  mutating func leaveToCaptions(of sheet: Sheet?) {
    look.branding.logo = nil
    look.branding.background = nil
    look.isBare = true
    look.canvas = nil
    look.size = sheet.map { look.boardSize(within: $0.boardSize) }
  }
}

extension Rendering {
  fileprivate func drawContactSheet(_ next: Product.Subjects) throws {
    guard let planned = request.sheet else { return }
    try supervisor.budget.admit(frames: 1, of: planned.bounds)
    var boards: [(still: Still, caption: Sheet.Caption)] = []
    var tags: [Tags] = []
    while let admitted = try next() {
      guard boards.count < planned.capacity else {
        throw UsageError(
          "a contact sheet holds \(planned.capacity) boards; set \(option: "sheet"), or use a batch")
      }
      let builder = try request.builder(of: reviewed(admitted))
      let still = try stills(of: builder)[0]
      boards.append((still, caption(of: still.beat, by: builder)))
      tags.append(builder.excerpt.subject.game.tags)
    }
    guard !boards.isEmpty else { throw RenderError("there is nothing to put on a sheet") }
    // An event may name the players too.
    let namesEvent = planned.isAuto && settings.look.layers[.event] != false && request.visibility.players
    let heading = settings.content.title ?? (namesEvent ? tags.sharedTitle(in: words) : nil)
    let sheet = try Sheet.checked(
      planned.fitted(
        toBoards: boards.count, captionLines: boards.map(\.caption.lineCount).reduce(1, max),
        hasHeading: heading != nil))
    try supervisor.budget.admit(frames: 1, of: sheet.bounds)
    let page = page(of: boards, on: sheet, heading: heading, number: 1)
    try export(of: nil, bounds: page.bounds) {
      try exporter(metadata: Metadata(title: heading))
        .writeStill(ScalableClip(page, leastScale: 1) { _ in page }, to: $0)
    }
  }

  /// - Parameter boards: At least one.
  func page(
    of boards: [(still: Still, caption: Sheet.Caption)], on sheet: Sheet, heading: String?, number: Int
  ) -> StillClip {
    var look = settings.look
    look.size = look.boardSize(within: sheet.boardSize)
    let stills = boards.map { still, _ in
      guard look.size != settings.look.size else { return still }
      let painter = BoardPainter(still.painter.storyboard, look: look, typesetter: context.cairo, cache: art)
      return Still(painter: painter, index: still.index)
    }
    let cells = zip(stills, boards).map {
      Sheet.Cell($0.picture, caption: $1.caption, comment: $0.beat.comment)
    }
    let (picture, cutComments) = sheet.page(
      cells, heading: heading, number: number, typesetter: context.cairo)
    if cutComments > 0 {
      note(.cutComments)
    }
    return StillClip(picture, swatch: stills[0].painter.swatch)
  }

  private func caption(of beat: Beat, by builder: StoryboardBuilder) -> Sheet.Caption {
    let subject = builder.excerpt.subject
    let layers = settings.look.layers
    let ending = subject.puzzle == nil ? builder.ending(afterPly: beat.ply) : nil
    let whole: Sheet.Standing =
      ending.map { $0.hasScore ? .score($0.score) : .remark($0.reason) }
      ?? .turn(words.toMove[beat.sideToMove])
    let players = BySide(subject.game.tags.player)
    let namesPlayers = request.visibility.players && layers[.caption] != false
    guard subject.id == nil, namesPlayers, players.white != nil || players.black != nil else {
      return caption(subject.caption(in: words, namesPlayers: namesPlayers), standing: whole)
    }
    let named = BySide { side in
      var player = players[side] ?? Player(name: words.side[side])
      if layers[.ratings] == false { player.rating = nil }
      return player
    }
    let standings = BySide { side -> Sheet.Standing? in
      guard let ending, ending.hasScore else { return side == beat.sideToMove ? shown(whole) : nil }
      let points = ending.score.split(separator: "–")
      return shown(
        .score(String((side == .white ? points.first : points.last) ?? ""), isWin: ending.winner == side))
    }
    return .players(named, standings)
  }

  /// What a board of a grid is, and how it stands, as far as the layers for those are not hidden.
  func caption(_ text: String, standing: Sheet.Standing?) -> Sheet.Caption {
    .line(settings.look.layers[.caption] == false ? "" : text, shown(standing))
  }

  func shown<Status>(_ status: Status?) -> Status? { settings.look.layers[.status] == false ? nil : status }
}

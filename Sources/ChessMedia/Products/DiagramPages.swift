extension Product {
  /// Every position of a game on pages to print.
  package static let diagramPages: Product = Product(
    noun: "pages of diagrams", item: "picture", traits: [.grid, .paper], stem: "position",
    format: stillFormat,
    sheet: Sheet.pages, board: { $0.leaveToCaptions(of: $1) }, draw: { try $0.drawDiagrams($1) })
}

extension Sheet {
  /// The grid of a printed page.
  static func pages(for settings: Settings) -> Sheet {
    let grid = settings.output.pageGrid
    // Until the boards are counted, they have the usual size.
    let shape = grid.isAuto ? OutputSettings().pageGrid : grid
    let sheet = Sheet(
      columns: shape.columns, rows: shape.rows, paper: settings.output.paper,
      logo: settings.look.branding.logo,
      hasComments: settings.look.layers[.comments] == true)
    return grid.isAuto ? sheet.auto(upTo: grid.columns * grid.rows) : sheet
  }
}

extension OutputSettings {
  /// The boards on a printed page.
  var pageGrid: Grid { sheet ?? Grid(columns: 2, rows: 3) }
}

extension Rendering {
  fileprivate func drawDiagrams(_ next: Product.Subjects) throws {
    let builder = try request.builder(of: only(next))
    let stills = try stills(of: builder)
    guard let sheet = request.sheet?.fitted(toBoards: stills.count) else { return }
    try supervisor.budget.admit(frames: stills.count, of: stills[0].painter.layout.bounds)
    let subject = builder.excerpt.subject
    let tags = subject.game.tags
    let names = request.visibility.players ? tags.matchup(in: words) : nil
    let heading = settings.content.title ?? names ?? subject.id.map(words.puzzle) ?? tags.title
    func board(_ index: Int) throws -> (still: Still, caption: Sheet.Caption) {
      try context.checkpoint(Double(index) / Double(stills.count))
      let beat = stills[index].beat
      let ending = builder.ending(afterPly: beat.ply)?.summary
      let aside = builder.excerpt.isInSideLine(beat.ply) ? words.variation : nil
      let move =
        beat.ply == 0
        ? words.start : subject.game.listedMove(beat.ply - 1, in: settings.content.shownNotation).numberedText
      return (stills[index], caption(move, standing: (ending ?? aside).map(Sheet.Standing.remark)))
    }
    try exportDocument(metadata: Metadata(title: heading), bounds: sheet.bounds) { document in
      for done in stride(from: 0, to: stills.count, by: sheet.capacity) {
        let boards = try stills.indices.dropFirst(done).prefix(sheet.capacity).map(board)
        let page = page(of: boards, on: sheet, heading: heading, number: done / sheet.capacity + 1)
        try document.addPage(page.picture(at: Moment(segment: 0)), scale: Paper.pointsPerPixel)
      }
    }
  }
}

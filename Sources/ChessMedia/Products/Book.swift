import CairoRenderer

extension Product {
  /// Many games or chapters with their comments, side lines and diagrams: a PDF, or in an image's format
  /// Markdown with such images. Those go into a folder beside a file, and for any other sink into the text.
  public static let book: Product = Product(
    noun: "a printed book", item: "chapter", traits: [.prose, .paper, .gathers], stem: "book",
    format: bookFormat,
    alternative: { format, _, _ in format.has(.pages) ? nil : format.has(.steps) ? .playerBook : .markdownBook
    },
    board: { settings, _ in settings.makePrintersDiagrams() }, draw: { try $0.printBook($1) })

  /// PDF, or that of a Markdown book's images.
  private static func bookFormat(_ settings: Settings, suffix: String) throws -> Format {
    let chosen = settings.isChosen("format") ? settings.output.format : nil
    if chosen?.has(.steps) ?? (suffix == Format.html.fileExtension) { return .html }
    return switch (suffix, chosen?.has(.pages)) {
    case ("pdf", false):
      throw UsageError("\(option: "format") is for the images of NAME.md; a PDF holds its own")
    case ("md", true), ("markdown", true):
      throw UsageError("Markdown cannot show a PDF; use \(option: "format", "svg") or png")
    case ("md", _), ("markdown", _): chosen ?? .svg
    case ("pdf", _), ("", _): chosen ?? .pdf
    case ("html", _):
      throw UsageError("\(option: "format") is for the images of NAME.md; a player holds its own")
    default:
      throw UsageError("\(option: "output") ends in .\(suffix); a book is NAME.pdf, NAME.md or NAME.html")
    }
  }
}

extension Settings {
  /// Bare, and in black and white unless a look was chosen.
  fileprivate mutating func makePrintersDiagrams() {
    look.isBare = true
    look.canvas = nil
    // The diagrams are vectors, so this only sets how finely things are placed.
    size = 640
    look.paperBorderRatio = 15
    look.branding.logo = nil
    look.branding.background = nil
    if theme == .brown, !named.contains("theme") {
      theme = Theme.all.first { $0.texture == .hatched } ?? theme
      if look.pieces == .staunton, !named.contains("pieces") {
        look.pieces = PieceSet.all.first { $0.name == "book" } ?? look.pieces
      }
    }
    let suggested: [LayerID: Bool] = [
      .border: look.layers[.coordinates] != false, .lastMove: false, .check: false,
    ]
    look.layers.merge(suggested) { chosen, _ in chosen }
  }
}

extension Rendering {
  func book(of next: Product.Subjects) throws -> Book {
    var drafts: [Chapter.Draft] = []
    while let admitted = try next() {
      guard !admitted.subject.isFileHeader else { continue }
      let builder = try request.builder(of: reviewed(admitted))
      drafts.append(
        ChapterWriter.chapter(
          of: builder.excerpt, orientation: builder.orientation, content: settings.content,
          diagrams: settings.output.diagrams,
          showsComments: settings.look.layers[.comments] != false))
    }
    guard !drafts.isEmpty else { throw RenderError("there is nothing to put into a book") }
    return Book(drafts, title: settings.content.title, words: words)
  }

  fileprivate func printBook(_ next: Product.Subjects) throws {
    let book = try book(of: next)
    try exportDocument(metadata: Metadata(title: book.title), bounds: settings.output.paper.bounds) {
      document in
      try printer(on: document).print(book, jobs: context.jobs) {
        try still(of: $0).painter.picture(of: Frame(beat: 0))
      }
    }
  }

  func printer(on document: PDFDocument) -> Printer {
    let page = settings.output.paper.bounds.size * Paper.pointsPerPixel
    let logo = request.pageLogo?.picture(
      on: settings.output.paper, margin: Int(Printer.margin.x / Paper.pointsPerPixel))
    let style = PrintStyle(paper: page, accent: settings.look.shownAccent, logo: logo)
    return Printer(on: document, cairo: context.cairo, style: style, checkpoint: context.checkpoint)
  }

  func still(of diagram: Diagram) throws -> (painter: BoardPainter, builder: StoryboardBuilder) {
    var game = Game(start: diagram.position)
    game.mainLine.introduction.markings = diagram.markings
    game.mainLine.introduction.review = diagram.review
    var content = ContentSettings()
    content.language = settings.content.language
    content.markings = settings.content.markings
    content.markStyle = settings.content.markStyle
    content.heat = settings.content.heat
    content.hidesHints = settings.content.hidesHints
    content.orientation = settings.content.orientation == .turn ? .turn : .side(diagram.orientation)
    content.lastMove = diagram.lastMove
    let builder = StoryboardBuilder(
      try Excerpt(of: Subject(game), content: content, isStill: true), content: content,
      visibility: request.visibility)
    let painter = painter(of: try builder.stills().storyboard)
    noteIdleOptions(for: Subject(game), painter: painter)
    return (painter, builder)
  }
}

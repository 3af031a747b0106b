import Export
import HTMLPlayer

extension Product {
  /// A board that readers step through, with the moves and comments beside it, in one HTML file. A puzzle is
  /// solved on it.
  public static let player: Product = Product(
    noun: "a player", item: "player", traits: [.steps, .panels], stem: "game", format: playerFormat,
    alternative: { _, settings, _ in
      guard settings.content.ply == .all else { return nil }
      throw UsageError("a player has every position; \(option: "ply") takes the one that it opens with")
    }, board: { settings, _ in settings.makeRoomForText() },
    draw: { rendering, next in
      var subject: Subject? = try rendering.only(next)
      try rendering.writePlayers { subject.take() }
    })

  /// A player for each game or chapter, in one HTML file.
  package static let playerBook: Product = Product(
    noun: "a book of players", item: "chapter", traits: [.steps, .panels, .gathers], stem: "book",
    format: playerFormat, board: player.board,
    draw: { rendering, next in
      try rendering.writePlayers {
        while let admitted = try next() {
          if !admitted.subject.isFileHeader { return try rendering.reviewed(admitted) }
        }
        return nil
      }
    })

  private static func playerFormat(_ settings: Settings, suffix: String) throws -> Format {
    try settings.format(forSuffix: suffix, usually: .html) { $0.has(.steps) }
  }
}

extension LayerID {
  /// Those that a player has as text, and not in its picture.
  static let inPlayersText: [LayerID] = [.event, .opening, .moveList, .comments]
}

extension Settings {
  /// The page lays a player out, and has its words as text.
  fileprivate mutating func makeRoomForText() {
    look.hasTextBeside = true
    look.canvas = nil
    look.isReel = false
    size = size ?? 480
    for layer in LayerID.inPlayersText where look.layers[layer] == true { look.layers[layer] = nil }
  }
}

extension Rendering {
  /// In one file, which is put together in memory. So many make some 50 MB.
  private static let mostPositions: Int = 200_000

  fileprivate func writePlayers(of next: () throws -> Subject?) throws {
    let layers = settings.look.layers
    let showsComments = layers[.comments] != false
    let isBook = request.product.has(.gathers)
    var page = PlayerPage(
      language: settings.content.language, timing: settings.timing, waitsForComments: showsComments,
      context: context)
    var drafts: [Chapter.Draft] = []
    let limit = min(Self.mostPositions, supervisor.budget.frames)
    var beatCount = 0
    var isNamed = isBook
    var bounds = Rect(width: 0, height: 0)
    while let subject = try next() {
      let builder = try request.builder(of: subject)
      let tour = try builder.tour(opensAtChoice: !isBook) { beats in
        guard beatCount + beats <= limit else {
          throw RenderError(
            "one file of players takes up to \(limit) positions; choose fewer with \(option: isBook ? "limit" : "moves")"
          )
        }
        try supervisor.check()
      }
      beatCount += tour.stops.count
      var turned = tour.storyboard
      turned.orientation = turned.orientation.opponent
      let painter = painter(of: tour.storyboard)
      bounds = painter.layout.bounds
      noteIdleOptions(for: subject, painter: painter)
      if request.needs.altText {
        note(tour.opening, of: tour.storyboard, as: tour.stops[tour.opening].description)
      }
      try page.add(tour, from: viewpoint(of: tour.storyboard), flipped: viewpoint(of: turned)) {
        try context.checkpoint(isBook ? 0 : $0)
      }
      let told = builder.excerpt.without(tags: hiddenTags(among: subject.game.tags))
      isNamed =
        isNamed || told.subject.id != nil || TitleCard.hasWords(for: told.subject, content: settings.content)
      drafts.append(
        ChapterWriter.chapter(
          of: told, orientation: builder.orientation,
          content: settings.content, diagrams: .every(.max), showsComments: showsComments))
    }
    guard !drafts.isEmpty else { throw RenderError("there is nothing to put into a book") }

    let form = PlayerPage.Form(
      isFragment: settings.output.isFragment,
      hasHeadings: isNamed && !settings.look.isBare && layers[.event] != false,
      listsMoves: layers[.moveList] != false)
    let bytes = try page.html(with: Book(drafts, title: settings.content.title, words: words), form: form)
    try export(of: nil) { sink in
      if let limit = settings.output.maxBytes, bytes.count > limit {
        throw LimitError.bytes(limit: limit, nearest: bytes.count, losses: [])
      }
      try sink.write(bytes)
      return Exported(bounds: bounds)
    }
  }

  /// The reader's colour scheme takes the place of the theme's, and like that gives way to the option "panels".
  private func viewpoint(of storyboard: Storyboard) -> Viewpoint {
    func painter(_ style: PanelStyle) -> BoardPainter {
      var look = settings.look
      look.theme.panels = style
      return self.painter(of: storyboard, look: look)
    }
    return Viewpoint(light: painter(.light), dark: painter(.dark))
  }

  /// What a hidden layer would have shown stays out of the heading too.
  private func hiddenTags(among tags: Tags) -> [String] {
    // A broadcast names its chapters after the players, and one of them may be the annotator.
    let names = ["White", "Black"].compactMap { tags.known($0)?.split { !$0.isLetter && !$0.isNumber }.first }
    let naming = tags.pairs.filter { tag in
      tag.value.split { !$0.isLetter && !$0.isNumber }.contains(where: names.contains)
    }
    let ratings = ["WhiteElo", "BlackElo"]
    let byLayer: [(layer: LayerID, tags: [String])] = [
      (.players, ["White", "Black"] + naming.map(\.name)), (.ratings, ratings),
      (.opening, ["ECO", "Opening", "Variation", "SubVariation"]),
    ]
    return byLayer.filter { settings.look.layers[$0.layer] == false }.flatMap(\.tags)
  }
}

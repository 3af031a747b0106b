import Export

/// A product and settings that are known to make sense together. The command, scenarios, the service and
/// programs all come through here, so nothing else checks an option. Nothing changes it once it is made.
public struct RenderRequest: Sendable {
  /// What its caller needs besides the picture.
  package struct Needs: Sendable {
    package var altText: Bool = false
    var subtitles: Bool = false
    /// Whether a still's review covers every move all the same, for the sake of `Report.game`.
    var wholeReview: Bool = false
    /// Whether more than one subject may be chosen.
    var manySubjects: Bool = false
    /// The threads that the caller may use, where it has said.
    var threads: Int?

    package init(altText: Bool = false) { self.altText = altText }
  }

  typealias Doubt = (option: Message, name: String, obstacle: Effect.SubjectObstacle)

  /// The format that will be written.
  public let format: Format
  /// What was asked for and has no effect on this product.
  public private(set) var notices: [Notice] = []

  /// The one that the format, the settings and the output came to.
  package let product: Product
  let needs: Needs
  /// The files that its settings name, which no output may replace.
  let inputPaths: [String]
  /// With all that follows from the product filled in.
  private(set) var settings: Settings {
    get { box[0] }
    _modify { yield &box[0] }
  }
  /// Settings are large, and a request is copied for each file.
  private var box: [Settings]
  private(set) var analysis: Analysis?
  /// Where boards stand side by side.
  private(set) var sheet: Sheet?
  /// Whether a format that could keep every colour takes a palette.
  private(set) var usesPalette: Bool = false
  /// Whether the background is asked to be left out, and whether it is.
  private(set) var wantsTransparency: Bool = false
  private(set) var isTransparent: Bool = false
  /// The options that may yet turn out to do nothing for a subject.
  private(set) var doubts: [Doubt] = []
  /// The user's own, as it was when it was checked.
  private(set) var font: Typeface.Identity?
  private(set) var visibility: Visibility = Visibility()
  /// For printed pages, whose boards have none.
  private(set) var pageLogo: Logo?

  /// Checks the settings.
  /// - Parameters:
  ///   - product: What is wanted.
  ///   - settings: How.
  ///   - analysis: An engine's review, to be made of each subject first.
  /// - Throws: `UsageError` for a value out of range, or for settings that contradict the product.
  public init(_ product: Product, settings: Settings = Settings(), analysis: Analysis? = nil) throws {
    try self.init(product, settings: settings, analysis: analysis, needs: Needs(altText: true))
  }

  /// - Parameter output: Its extension and its kind have a say in the format and the product.
  package init(
    _ asked: Product, settings given: Settings, analysis: Analysis? = nil, needs: Needs,
    output: OutputPath = .memory
  ) throws {
    let changed = try given.validate()
    (product, format) = try asked.settled(by: given, for: output)
    self.needs = needs
    inputPaths = given.inputPaths + (analysis.flatMap { $0.engine.contains("/") ? [$0.engine] : nil } ?? [])
    self.analysis = analysis
    box = [given]
    settings.output.format = format
    if given.content.title != nil, given.isChosen("title") { settings.suggest(.event, true) }
    if analysis != nil, product.has(.moves) { settings.suggest(.graph, true) }
    product.defaults(&settings)
    usesPalette =
      settings.output.colors == .palette && format.has(.colors)
      && !format.codec.isLossy(at: given.output.quality)
    if voice != nil, !given.named.contains("sound") { settings.output.hasSound = true }
    if let threads = needs.threads { self.analysis?.jobs = threads }
    try settleBranding()
    sheet = try product.sheet(settings)
    findIdleOptions(in: given, chosen: given.named.union(changed))
    if asked.has(.moves), !product.has(.moves),
      !product.has(.steps), ["from", "to", "moves", "last"].contains(where: given.isChosen)
    {
      let moving = Format.all.first { $0.isAnimated && $0.fileExtension == format.fileExtension } ?? .gif
      notices.append(
        Notice(
          "\(format.name) cannot move, so this is one position; \(option: "format", moving.name) plays the moves"
        ))
    }
    pageLogo = settings.look.branding.logo
    if !product.has(.panels) {
      settings.content.caption = nil
      settings.look.layers[.legend] = false
    }
    product.board(&settings, sheet)
    visibility = makeVisibility(given: given)
  }

  /// Merges the theme's branding into the look's, and drops a transparency that cannot be seen.
  private mutating func settleBranding() throws {
    var branding = settings.look.shownBranding
    try branding.font?.check()
    font = branding.font?.identity
    if let tint = settings.look.branding.lastMove { settings.theme.lastMove = tint }
    if product.has(.paper), settings.theme.isBlackAndWhite { branding.accent = branding.accent ?? .black }
    wantsTransparency = branding.background == .transparent
    let hasMargins =
      product.has([.grid, .bulk]) || !settings.look.isBare || settings.look.canvas != nil
      || settings.look.isSeeThrough
    isTransparent = wantsTransparency && hasMargins && format.has(.transparency)
    if isTransparent { usesPalette = false } else if wantsTransparency { branding.background = nil }
    settings.look.branding = branding
    settings.theme.branding = Branding()
  }

  private mutating func findIdleOptions(in given: Settings, chosen: Set<String>) {
    let defaults = given.defaults
    for row in SettingOption.all + SettingOption.local where chosen.contains(row.name) {
      if row.isOn(given) { examine(row.effect, of: row.name) }
    }
    if given.look.branding.background == nil, given.theme.branding.background == .transparent,
      let obstacle = obstacle(unlessFormatHas: .transparency)
    {
      notices.append(Notice("the theme's transparent background does nothing \(obstacle)", option: "theme"))
    }
    for layer in LayerID.allCases
    where given.look.layers[layer] == true && defaults.look.layers[layer] != true {
      examine(.ofShowing(layer), of: "show", value: layer.description)
    }
    // A book's headings are no layers.
    for layer in [LayerID.players, .ratings, .event, .opening, .status]
    where given.look.layers[layer] == false && defaults.look.layers[layer] != false {
      examine(Effect { !$0.has(.prose) }, of: "hide", value: layer.description)
    }
  }

  private mutating func examine(_ effect: Effect, of name: String, value: String? = nil) {
    let option: Message = "\(option: name, value)"
    if let obstacle = effect.obstacle(in: self) {
      notices.append(Notice("\(option) does nothing \(obstacle)", option: name))
    } else if let obstacle = effect.subjectObstacle {
      doubts.append((option, name, obstacle))
    }
  }

  /// Whether it takes many subjects, and plays one after another.
  var joinsGames: Bool { product.has(.moves) && settings.content.joinsGames }

  /// Whether one file takes more than one subject.
  var gathers: Bool { product.has(.gathers) || joinsGames }

  /// The subjects of one file; nil for all that there are.
  var capacity: Int? { product.isDocument || joinsGames ? nil : product.has(.gathers) ? sheet?.capacity : 1 }

  /// Whether it is used for one file after another.
  var isOneOfMany: Bool { product.has(.bulk) || needs.manySubjects && capacity != nil }

  /// Whether it is one of many small images in one look, which share all that they can.
  var isThumbnail: Bool { product.has([.bulk, .panels]) }

  var mediaType: String {
    product.page != nil ? Format.png.mediaType : product.text?.mediaType ?? format.mediaType
  }

  var fileExtension: String { product.text?.suffix ?? format.fileExtension }

  /// Whether a terminal can show it.
  var isText: Bool { format.isText || product.text != nil }

  /// Whether it opens with a title card, if the subject has words for one.
  var wantsTitleCard: Bool { product.has(.moves) && settings.look.layers[.titleCard] == true }

  /// The words of the closing card, if there is one.
  var endCard: String? {
    settings.content.endCard.flatMap { product.has(.moves) && !$0.allSatisfy(\.isWhitespace) ? $0 : nil }
  }

  var hasCards: Bool { wantsTitleCard || endCard != nil }

  /// Nil where nothing can be heard.
  var voice: Voice? { product.has(.moves) && format.has(.sound) ? settings.output.voice : nil }

  /// - Parameter given: The settings before anything was filled in.
  private func makeVisibility(given: Settings) -> Visibility {
    let layers = settings.look.layers
    var visibility = Visibility()
    visibility.panels = !settings.look.isBare
    visibility.comments = visibility.panels && layers[.comments] == true
    visibility.commentsInText = layers[.comments] != false
    visibility.isReel = visibility.panels && settings.look.isReel
    visibility.lastMove = layers[.lastMove] != false || layers[.lastMoveArrow] == true
    visibility.captions = visibility.panels || product.has(.grid)
    visibility.players = layers[.players] != false
    visibility.arrows = layers[.arrows]
    visibility.marks = layers[.marks]
    visibility.betterMove = layers[.betterMove]
    // A document has a place for the words that tell an answer, beside that answer.
    let hasNoOtherPlace = !product.isDocument
    visibility.asked = (
      evaluation: given.asks(for: .evaluation), comments: hasNoOtherPlace && given.asks(for: .comments),
      heading: hasNoOtherPlace && given.asks(for: .event)
    )
    return visibility
  }
}

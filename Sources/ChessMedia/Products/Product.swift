/// What is to be made of a subject. Adding one takes a row like these, in a file of its own.
public struct Product: Hashable, Sendable {
  /// All that options, the runner and the destination ask of a product.
  package struct Traits: OptionSet, Sendable {
    package let rawValue: Int

    package init(rawValue: Int) { self.rawValue = rawValue }

    /// It plays the moves.
    package static let moves: Traits = Traits(rawValue: 1 << 0)
    /// It tells the moves in words, with diagrams between them.
    package static let prose: Traits = Traits(rawValue: 1 << 1)
    /// Its board can have panels around it.
    package static let panels: Traits = Traits(rawValue: 1 << 2)
    /// Its boards stand side by side, with captions.
    package static let grid: Traits = Traits(rawValue: 1 << 3)
    /// It is laid out on pages, not in pixels.
    package static let paper: Traits = Traits(rawValue: 1 << 4)
    /// One subject makes a numbered series of files.
    package static let series: Traits = Traits(rawValue: 1 << 5)
    /// One file takes many subjects, and leaves out those that are faulty.
    package static let gathers: Traits = Traits(rawValue: 1 << 6)
    /// It is made of every subject of a source, into a folder or an archive.
    package static let bulk: Traits = Traits(rawValue: 1 << 7)
    /// Its reader steps through the moves.
    package static let steps: Traits = Traits(rawValue: 1 << 8)
  }

  /// Gives the subjects of one file, and then nil.
  typealias Subjects = () throws -> AdmittedSubject?

  /// As messages have it: "a still".
  let noun: String
  /// What a batch counts.
  let item: String
  package let traits: Traits
  /// What its file is called where no source has a name to give.
  let stem: String
  /// The names of its files in a folder, unless they are their subjects' numbers.
  var pattern: String?
  /// Set where its file is text, and the format that of the images in it.
  var text: (suffix: String, mediaType: String)?
  /// Set for a proof: the page that is made as a PNG in place of the whole.
  var page: Int?
  /// The format, from the settings and the output's extension.
  let format: @Sendable (Settings, _ suffix: String) throws -> Format
  /// Another product that this format, these settings or this output ask for. It refuses what none can be.
  var alternative: @Sendable (Format, Settings, OutputPath) throws -> Product? = { _, _, _ in nil }
  /// Fills in what the user has left open.
  var defaults: @Sendable (inout Settings) -> Void = { _ in }
  /// Where the boards of a grid stand.
  var sheet: @Sendable (Settings) throws -> Sheet? = { _ in nil }
  /// Turns the settings of the whole into those of each of its boards.
  var board: @Sendable (inout Settings, Sheet?) -> Void = { _, _ in }
  let draw: @Sendable (Rendering, _ next: Subjects) throws -> Void

  /// Products are the same if they make the same.
  public static func == (one: Product, other: Product) -> Bool {
    one.traits == other.traits && one.noun == other.noun && one.page == other.page
  }

  /// Hashes its kind.
  public func hash(into hasher: inout Hasher) { hasher.combine(noun) }

  /// Whether it has all of these.
  package func has(_ wanted: Traits) -> Bool { traits.isSuperset(of: wanted) }

  package func hasAny(of wanted: Traits) -> Bool { !traits.isDisjoint(with: wanted) }

  /// Whether one file takes all the subjects, however many they are.
  package var isDocument: Bool { has(.gathers) && !has(.bulk) }

  /// Whether its series has a file for each ply, rather than for each frame.
  var hasFilePerPly: Bool { has(.series) && !has(.moves) }

  /// The product and the format that it comes to.
  func settled(by settings: Settings, for output: OutputPath) throws -> (product: Product, format: Format) {
    guard settings.content.ply == nil || settings.content.at == nil else {
      throw UsageError("\(option: "at") and \(option: "ply") both choose the position; give one of them")
    }
    let format = try format(settings, output.suffix)
    var product = self
    while let other = try product.alternative(format, settings, output) { product = other }
    guard product.has(.steps) || !format.has(.steps) else {
      throw UsageError("\(product.noun) cannot be \(format.name), which is for games, puzzles and books")
    }
    return (product, format)
  }
}

extension Settings {
  /// A chosen format wins over the output's extension, and that over one which a preset suggests.
  /// - Parameter suits: Whether a suggestion is of use to the product.
  func format(forSuffix suffix: String, usually usual: Format, suits: (Format) -> Bool) throws -> Format {
    if let format = output.format, isChosen("format") || format.fileExtension == suffix { return format }
    if let named = Format.withExtension(suffix) { return named }
    guard suffix.isEmpty else {
      let names = Format.all.map(\.name).filter { Format.withExtension($0) != nil }.joined(separator: ", ")
      throw UsageError(
        "\(option: "output") ends in .\(suffix), which is none of \(names); change it or add \(option: "format")"
      )
    }
    return output.format.flatMap { suits($0) ? $0 : nil } ?? usual
  }

  /// Shows or hides a layer, unless the user has.
  mutating func suggest(_ layer: LayerID, _ isShown: Bool) {
    look.layers[layer] = look.layers[layer] ?? isShown
  }
}

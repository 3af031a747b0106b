import ChessMedia
import Threads

/// Everything that one command line says.
struct Invocation: Sendable {
  var operands: [String] = []
  var settings: Settings = Settings()
  var selector: ChessMedia.Selector = ChessMedia.Selector()
  var output: String?
  var altTextPath: String?
  var jobs: Int = Thread.coreCount
  var isQuiet: Bool = false
  var wantsJSON: Bool = false
  var namePattern: String?
  var skipsExisting: Bool = false
  var foldsCase: Bool = false
  var pgnPath: String?
  var onlyChecks: Bool = false
  var engines: EngineOptions = EngineOptions()
  var serving: ServeOptions = ServeOptions()
  var shard: (index: Int, count: Int) = (1, 1)
  private let assignments: [Assignment]
  private let options: [Option<Invocation>]

  init(_ line: CommandLineWords, for command: Command) throws {
    operands = line.operands
    assignments = Settings.inOrderOfStrength(line.assignments)
    options = (command.groups + [Self.generalOptions]).flatMap(\.options)
    command.prepare(&self)
    try applyAssignments()
    Terminal.isQuiet.store(isQuiet, ordering: .relaxed)
  }

  /// The names of the options that were given, not counting those of presets.
  var given: [String] { assignments.map(\.name) }

  /// The same command line, with its options applied on top of other settings.
  func layered(over settings: Settings) throws -> Invocation {
    var layered = self
    layered.settings = settings
    try layered.applyAssignments()
    return layered
  }

  private mutating func applyAssignments() throws {
    for assignment in assignments {
      try options.first { $0.spec.name == assignment.name }?.apply(assignment.text, to: &self)
    }
  }

  static let pgnOption: OptionGroup<Invocation> = OptionGroup(
    "Output",
    [
      Option("write-pgn", "PATH", help: "also write the game as PGN, with the engine's evaluations and marks")
      { $0.pgnPath = $1.text }
    ])

  static let generalOptions: OptionGroup<Invocation> = OptionGroup(
    "General",
    [
      Option("quiet", short: "q", help: "no progress, notices or summary; only warnings and errors") {
        $0.isQuiet = try $1.flag()
      },
      Option("help", short: "h", help: "show this help") { _, _ in },
      Option("version", help: "show the version") { _, _ in },
    ])

  static let jobsOption: OptionGroup<Invocation> = OptionGroup(
    "General",
    [
      Option("jobs", "N", short: "j", help: "threads to use (all cores); the output does not depend on it") {
        $0.jobs = try $1.integer(in: 1...1024)
      }
    ])

  static let outputOption: OptionGroup<Invocation> = OptionGroup(
    "Output",
    [
      Option(
        "output", "PATH", short: "o", help: "a file, a folder/, a name with %d, or - for standard output"
      ) {
        guard !$1.text.isEmpty else { throw $1.refusal(expected: "a path") }
        $0.output = $1.text
      }
    ])

  static let altTextOption: OptionGroup<Invocation> = OptionGroup(
    "Output",
    [
      Option("alt-text", "PATH", help: "also write a plain description of the image") {
        $0.altTextPath = $1.text
      }
    ])

  static let inputOptions: OptionGroup<Invocation> = ChessMedia.Selector.options.acting(on: \.selector)
  static let stillOptions: OptionGroup<Invocation> = Settings.stillOptions.acting(on: \.settings)

  /// The library's options. Only here may a theme or a piece set be a path.
  static let drawingOptions: [OptionGroup<Invocation>] = Settings.groups.map { group in
    OptionGroup(
      group.title, group.acting(on: \Invocation.settings).options.map { pathOptions[$0.spec.name] ?? $0 })
  }

  private static let pathOptions: [String: Option<Invocation>] = [
    "theme": Option(
      "theme", "NAME|FILE", choices: Theme.all.map(\.name),
      help: "the board's colours (brown), from \"pgn2gif list themes\", or a JSON theme file"
    ) {
      try $0.settings.set("theme", to: $1.text, findingFilesIn: "")
    },
    "pieces": Option(
      "pieces", "NAME|DIR", choices: PieceSet.all.map(\.name),
      help: PieceSet.all.map(\.name).joined(separator: ", ") + " (staunton), or a folder of wK.svg … bP.svg"
    ) {
      try $0.settings.set("pieces", to: $1.text, findingFilesIn: "")
    },
  ]
}

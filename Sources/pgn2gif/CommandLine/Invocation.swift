import ChessMedia
import Streams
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
  var serving: ServeOptions = ServeOptions()
  var shard: (index: Int, count: Int) = (1, 1)
  /// The names of the options that were given, not counting those of presets.
  private(set) var given: Set<String> = []

  init(_ line: CommandLineWords, for command: Command) throws {
    operands = line.operands
    command.prepare(&self)
    try apply(line.assignments, from: (command.groups + [Self.generalOptions]).flatMap(\.options))
    Terminal.isQuiet.store(isQuiet, ordering: .relaxed)
  }

  mutating func apply(_ assignments: [Assignment], from options: [Option<Invocation>]) throws {
    for assignment in Settings.inOrderOfStrength(assignments) {
      try options.first { $0.spec.name == assignment.name }?.apply(assignment.text, to: &self)
      given.insert(assignment.name)
    }
  }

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
      help: "the board's colours (brown), or a JSON theme file"
    ) {
      if namesPath($1.text, ratherThan: Theme.all.map(\.name)) {
        $0.settings.theme = try Theme(contentsOfFile: $1.text)
      } else {
        try $0.settings.set("theme", to: $1.text)
      }
    },
    "pieces": Option(
      "pieces", "NAME|DIR", choices: PieceSet.all.map(\.name),
      help: "the piece set (staunton), or a folder of wK.svg … bP.svg"
    ) {
      if namesPath($1.text, ratherThan: PieceSet.all.map(\.name)) {
        $0.settings.pieces = try PieceSet(contentsOfFolder: $1.text)
      } else {
        try $0.settings.set("pieces", to: $1.text)
      }
    },
  ]

  static func namesPath(_ text: String, ratherThan builtIn: [String]) -> Bool {
    !builtIn.contains(text) && (text.contains("/") || text.contains(".") || FilePath.exists(text))
  }
}

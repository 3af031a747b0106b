extension Settings {
  static let contentOptions: OptionGroup<Settings> = OptionGroup(
    "What to show",
    [
      Option(
        "preset", "A,B", choices: Preset.all.map(\.name),
        help: "named sets of options, from \"pgn2gif list presets\"; later ones, and options beside them, win"
      ) {
        for item in $1.items { try item.choice(from: Preset.all, named: \.name).apply(to: &$0) }
      },
      Option("moves", "A-B", help: "full moves A to B by the game's own numbering; A- and -B too") {
        $0.moves = try $1.range(from: 1)
      },
      Option(
        "highlights", "N",
        help: "only the N turning points and the finish, by the file's or an engine's evaluations"
      ) {
        $0.highlights = try $1.integer(in: 1...100)
      },
      Option("variations", help: "play each side line, take it back, and go on") {
        $0.playsVariations = try $1.flag()
      },
      Option(
        "orientation", "SIDE", choices: ["white", "black", "auto", "turn"],
        help: "white, black, turn (the side to move), a player's name, or auto"
      ) {
        let known: [String: Orientation] = [
          "white": .side(.white), "black": .side(.black), "auto": .auto, "turn": .turn,
        ]
        guard !$1.text.isEmpty else {
          throw $1.refusal(expected: "white, black, turn, auto or a player's name")
        }
        $0.orientation = known[$1.text.lowercased()] ?? .player($1.text)
      },
      Option("lenient", help: "show a game up to its first bad move, with a warning") {
        $0.isLenient = try $1.flag()
      },
      Option("as-puzzles", help: "treat each game as a puzzle whose solver moves first") {
        $0.treatsGamesAsPuzzles = try $1.flag()
      },
      Option(
        "gesture", "NAME", choices: Gesture.allCases.map(\.rawValue),
        help: "tap or drag: show each move being made"
      ) {
        $0.gesture = try $1.choice() as Gesture
      },
      Option("show", "A,B", choices: layerNames, help: "switch layers on; see \"pgn2gif list layers\"") {
        try $0.switchLayers($1, on: true)
      },
      Option("hide", "A,B", choices: layerNames, help: "switch layers off") {
        try $0.switchLayers($1, on: false)
      },
      Option("bare", help: "the board alone, without panels") { $0.look.isBare = try $1.flag() },
      Option("title", "TEXT", help: "a heading, in place of the event") {
        $0.title = $1.text
        $0.look.switches["event"] = $0.look.switches["event"] ?? true
      },
      Option(
        "arrow", "e2e4[:STYLE[:LABEL[:SECONDS]]]",
        help: "an arrow; STYLE is green, red, blue, yellow, primary, secondary, tertiary or #rrggbb"
      ) {
        try $0.addMarkings($1, areArrows: true)
      },
      Option(
        "mark", "e4[:STYLE[:LABEL[:SECONDS]]]",
        help: "a circle; with SECONDS, either is a hint that goes away"
      ) {
        try $0.addMarkings($1, areArrows: false)
      },
    ])

  private static let layerNames: [String] = Layer.switchable.compactMap(\.name)

  private mutating func switchLayers(_ value: Value, on: Bool) throws {
    for item in value.items { look.switches[try item.choice(from: Self.layerNames) { $0 }] = on }
  }

  private mutating func addMarkings(_ value: Value, areArrows: Bool) throws {
    let fields = value.text.split(separator: ":", maxSplits: 3, omittingEmptySubsequences: false)
    func field(_ index: Int) -> String? {
      index < fields.count && !fields[index].isEmpty ? String(fields[index]) : nil
    }
    let seconds = field(3).map { Double($0) ?? -1 }
    guard let style = Marking.Style(name: field(1) ?? "green"), (0.02...3600).contains(seconds ?? 1) else {
      throw value.refusal(
        expected:
          "a style (green, red, blue, yellow, primary, secondary, tertiary or #rrggbb), a label and seconds")
    }
    for text in fields[0].split(separator: ",", omittingEmptySubsequences: false) {
      guard text.count == (areArrows ? 4 : 2), let from = Square(text.prefix(2)),
        let to = Square(text.suffix(2)), (from != to) == areArrows
      else {
        throw value.refusal(
          expected: areArrows ? "two squares, such as e2e4 or e2e4:red" : "a square, such as e4 or e4:red")
      }
      guard markings.count < ReadingLimits.markings else {
        throw value.refusal(expected: "at most \(ReadingLimits.markings) in all")
      }
      markings.append(Marking(from: from, to: to, style: style, label: field(2), seconds: seconds))
    }
  }
}

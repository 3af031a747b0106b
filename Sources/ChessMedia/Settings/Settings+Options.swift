extension Settings {
  /// The one table behind the command line, its help and completions, scenario keys and query parameters.
  package static let groups: [OptionGroup<Settings>] = [
    outputOptions, contentOptions, lookOptions, timeOptions,
  ]

  static let options: [Option<Settings>] = (groups + [stillOptions]).flatMap(\.options)

  private static let outputOptions: OptionGroup<Settings> = OptionGroup(
    "Output",
    [
      Option(
        "format", "NAME", choices: Format.all.map(\.name),
        help: "the file format; by default the output's extension decides"
      ) {
        $0.format = try $1.choice(from: Format.all, named: \.name)
      },
      Option("size", "N", help: "the board's edge in pixels, 64 to 4096 (720; thumbnails 256)") {
        $0.size = try $1.integer(in: 64...4096)
      },
      Option("canvas", "WxH", help: "the whole image's size; board and panels are laid out to fill it") {
        let (width, height) = try $1.pair("x", in: 64...4096, example: "1200x630")
        $0.look.canvas = Rect(width: width, height: height)
      },
      Option(
        "effort", "NAME", choices: Effort.allCases.map(\.rawValue),
        help: "small spends time to save bytes, with the same pixels (fast)"
      ) {
        $0.effort = try $1.choice()
      },
      Option(
        "max-bytes", "N",
        help: "the best quality within this size, such as 500K or 8M, with the same moves and duration"
      ) {
        $0.limits.bytes = try $1.amount()
      },
      Option("max-frames", "N", help: "the same for a number of frames") {
        $0.limits.frames = try $1.amount()
      },
      Option("quality", "N", help: "0 to 100: makes WebP lossy, and sets a video's sharpness (80)") {
        $0.quality = try $1.integer(in: 0...100)
      },
      Option("sound", help: "add move, capture and check sounds to a video") { $0.hasSound = try $1.flag() },
      Option(
        "poster", "PLY", choices: ["last", "none"],
        help: "put this position (a number, last or none) first, for places that show one frame"
      ) {
        ($0.poster, $0.wantsPoster) = ($1.text == "none" ? nil : try $1.ply(), false)
      },
    ])

  private static let contentOptions: OptionGroup<Settings> = OptionGroup(
    "What to show",
    [
      Option(
        "preset", "A,B", choices: Preset.all.map(\.name),
        help: "named sets of options; later ones, and options beside them, win"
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

  private static let lookOptions: OptionGroup<Settings> = OptionGroup(
    "Look",
    [
      Option("theme", "NAME", choices: Theme.all.map(\.name), help: "the board's colours (brown)") {
        $0.theme = try $1.choice(from: Theme.all, named: \.name)
      },
      Option("light", "COLOR", help: "the light squares, as #rrggbb") { $0.theme.light = try $1.color() },
      Option("dark", "COLOR", help: "the dark squares") { $0.theme.dark = try $1.color() },
      Option("pieces", "NAME", choices: PieceSet.all.map(\.name), help: "the piece set (staunton)") {
        $0.pieces = try $1.choice(from: PieceSet.all, named: \.name)
      },
      Option(
        "panels", "NAME", choices: PanelStyle.allCases.map(\.rawValue),
        help: "dark or light panels; by default the theme decides"
      ) {
        $0.look.panelStyle = try $1.choice() as PanelStyle
      },
      Option("eval-bar", "NAME", choices: ["vertical", "horizontal"], help: "vertical or horizontal") {
        $0.look.isEvaluationBarHorizontal = try $1.choice(from: [false, true]) {
          $0 ? "horizontal" : "vertical"
        }
      },
      Option(
        "move-list", "NAME", choices: ["column", "strip"], help: "show the move list as a column or a strip"
      ) {
        $0.look.isMoveListStrip = try $1.choice(from: [false, true]) { $0 ? "strip" : "column" }
        $0.look.switches["move-list"] = true
      },
    ])

  private static let timeOptions: OptionGroup<Settings> = OptionGroup(
    "Time",
    [
      Option(
        "delay", "S|real", choices: ["real"],
        help: "seconds from move to move (1), or as long as each move really took"
      ) {
        $0.isRealTime = $1.text == "real"
        if !$0.isRealTime { $0.delay = try $1.number(in: 0.02...3600) }
      },
      Option("speed", "X", help: "how many times faster than life --delay real plays (1)") {
        $0.speed = try $1.number(in: 0.01...10_000)
      },
      Option("max-delay", "S", help: "the longest wait under --delay real (10)") {
        $0.longestDelay = try $1.number(in: 0.1...3600)
      },
      Option("slide", "S", help: "the spring's duration (0.18); 0 cuts from position to position") {
        $0.slide = try $1.number(in: 0...60)
      },
      Option(
        "easing", "NAME", choices: Easing.allCases.map(\.rawValue), help: "snappy, smooth, bouncy or linear"
      ) { $0.easing = try $1.choice() },
      Option("hold", "S", help: "seconds from the last move to the end (3)") {
        $0.hold = try $1.number(in: 0...3600)
      },
      Option("think", "S", help: "the extra pause before a puzzle's answer (3)") {
        $0.thinkingTime = try $1.number(in: 0...3600)
      },
      Option("fps", "N", help: "frames a second while something moves (50, which is GIF's highest)") {
        $0.fps = try $1.integer(in: 1...240)
      },
      Option("loop", "N|forever", choices: ["forever"], help: "how many times it plays (forever)") {
        $0.plays = $1.text == "forever" ? nil : try $1.integer(in: 1...65_535)
      },
    ])

  /// What only makes sense for one position.
  package static let stillOptions: OptionGroup<Settings> = OptionGroup(
    "Stills",
    [
      Option(
        "ply", "N|last|all", choices: ["last", "all"],
        help: "which position; 0 is the start (last; 0 for a puzzle)"
      ) {
        $0.ply = $1.text == "all" ? .all : try $1.ply()
      },
      Option(
        "sheet", "COLSxROWS",
        help: "diagrams on each page of a PDF (2x3), or on each contact sheet of thumbnails"
      ) {
        $0.sheet = try $1.pair("x", in: 1...24, example: "3x4")
      },
      Option("paper", "NAME", choices: Sheet.Paper.allCases.map(\.rawValue), help: "a4 or letter") {
        $0.paper = try $1.choice()
      },
      Option("last-move", "e2e4", help: "highlight these squares") {
        guard let squares = Square.ofMove($1.text) else { throw $1.refusal(expected: "a move such as e2e4") }
        $0.lastMove = squares
      },
      Option("select", "e2", help: "tint a square and dot its piece's legal moves") {
        guard let square = Square($1.text) else { throw $1.refusal(expected: "a square such as e2") }
        $0.selected = square
      },
      Option("nag", "SIGN", help: "a badge for the last move: ! ? !! ?? !? ?! or a NAG's number") {
        let nag = NAG(symbol: $1.text) ?? UInt8($1.text.drop { $0 == "$" }).map(NAG.init)
        guard let nag, Badge(nag) != nil else {
          throw $1.refusal(expected: "one of ! ? !! ?? !? ?! □ ⨀ N $9")
        }
        $0.nags = [nag]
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

extension Settings {
  static let timeOptions: OptionGroup<Settings> = OptionGroup(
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
}

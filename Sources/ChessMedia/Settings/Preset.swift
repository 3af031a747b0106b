/// A named set of options.
package struct Preset: Sendable {
  package let name: String
  package let summary: String
  private let assignments: [Assignment]
  /// What no option says.
  private let adjust: @Sendable (inout Settings) -> Void

  private init(
    _ name: String, _ summary: String, _ options: KeyValuePairs<String, String>,
    adjust: @escaping @Sendable (inout Settings) -> Void = { _ in }
  ) {
    self.name = name
    self.summary = summary
    assignments = options.map(Assignment.init)
    self.adjust = adjust
  }

  func apply(to settings: inout Settings) throws {
    try settings.apply(assignments)
    adjust(&settings)
  }

  package static let all: [Preset] = [
    Preset("viewer", "a game with its moves and material", ["show": "move-list,material,opening"]),
    Preset(
      "puzzle", "whose move it is, and nothing that gives the answer away",
      ["as-puzzles": "true", "show": "status,turn", "hide": "eval,graph,move-list,comments,nags"]),
    Preset(
      "repertoire", "slow slides through every variation, with comments",
      ["slide": "0.55", "delay": "1.5", "variations": "true", "show": "comments,opening", "hide": "clocks"]),
    Preset(
      "diagram", "black and white, for print",
      [
        "theme": "print", "pieces": "book", "bare": "true", "show": "coordinates",
        "hide": "last-move,check,nags",
      ]),
    Preset(
      "analysis", "evaluation bar and graph, moves and comments",
      ["show": "eval,graph,move-list,comments,material,opening"]),
    Preset("x", "a GIF within X's 15 MB, 350 frames, 1280x1080 and 300 million pixels", ["max-bytes": "15M"])
    {
      $0.gifLimits = SiteLimits(
        frames: 350, size: Rect(width: 1280, height: 1080), pixels: 300_000_000, repeatsLastFrame: true)
    },
    Preset("discord", "within Discord's 10 MiB", ["max-bytes": "10M"]),
    Preset(
      "telegram", "within Telegram's 50 MB, and silent so that it plays by itself",
      ["max-bytes": "50M", "sound": "false"]),
    Preset(
      "email", "within 1 MB, with a poster for programs that show one frame",
      ["max-bytes": "1M", "size": "560"]
    ) {
      $0.wantsPoster = true
    },
    Preset(
      "story", "a 1080x1920 MP4 for Instagram, Shorts and WhatsApp",
      ["format": "mp4", "canvas": "1080x1920", "max-bytes": "16M"]
    ) {
      $0.size = nil
    },
    Preset(
      "card", "a 1200x630 PNG for link previews", ["format": "png", "canvas": "1200x630", "max-bytes": "5M"]
    ) {
      ($0.size, $0.wantsPoster) = (nil, true)
    },
  ]
}

import ChessMedia
import JSON

/// How the workbench offers one option. Its choices, help and effect come from the option table.
struct Control: Sendable {
  enum Kind: Sendable {
    /// A switch, a menu or a text, as the option's row suggests.
    case plain
    case number(unit: String? = nil)
    case slider(ClosedRange<Double>, step: Double, unit: String)
    case colour, themes, pieces, layers
  }

  let name: String
  let label: String
  var kind: Kind = .plain
  /// What it is while nothing is chosen, or an example.
  var hint: String?

  private init(_ name: String, _ label: String, _ kind: Kind = .plain, hint: String? = nil) {
    self.name = name
    self.label = label
    self.kind = kind
    self.hint = hint
  }

  static let groups: [(title: String, isOpen: Bool, controls: [Control])] = [
    (
      "Basics", true,
      [
        Control("preset", "Made for", hint: "Anything"), Control("format", "Format"),
        Control("title", "Title"), Control("caption", "Words under the board"),
        Control("orientation", "Seen from"), Control("language", "Language"),
        Control("sheet", "Boards a page", hint: "2x3, or auto"), Control("solutions", "Solutions"),
        Control("answer-lines", "Lines for each answer", .number(), hint: "0"),
        Control("diagrams", "Diagrams"),
        Control("paper", "Paper"),
        Control("end-card", "Closing words"),
        Control("as-puzzles", "As puzzles, with the moves as the answer"),
      ]
    ),
    (
      "Which games or puzzles", true,
      [
        Control("game", "Numbers", .number(), hint: "all, or 1-12"), Control("limit", "At most", .number()),
        Control("random", "Chosen at random", .number(), hint: "any number, with At most"),
        Control("rating", "Rating", .number(), hint: "1200-1500"),
        Control("puzzle-theme", "Puzzle theme", hint: "fork"),
      ]
    ),
    (
      "Board", true,
      [
        Control("theme", "Theme", .themes), Control("pieces", "Pieces", .pieces),
        Control("bare", "The board alone"), Control("mark-style", "Marked squares as"),
        Control("knight-arrows", "A knight's arrows"),
      ]
    ),
    (
      "Pace", true,
      [
        Control("delay", "Time per move", .slider(0.2...4, step: 0.1, unit: "s")),
        Control("length", "Whole length", .number(unit: "s"), hint: "as long as it takes"),
        Control("think", "Time to think", .slider(0...15, step: 1, unit: "s")),
        Control("hold", "Pause at the end", .slider(0...10, step: 0.5, unit: "s")),
        Control("variations", "Play the side lines too"), Control("sound", "Sounds"),
      ]
    ),
    (
      "What to show", false,
      [
        Control("show", "Layers", .layers), Control("notation", "Piece letters"),
        Control("move-list", "Move list as"), Control("eval-bar", "Evaluation bar"),
        Control("last", "Last moves only", .number(), hint: "how many"),
        Control("highlights", "Turning points only", .number(), hint: "how many"),
        Control("lenient", "Show a faulty game up to its bad move"),
      ]
    ),
    (
      "Colours and font", false,
      [
        Control("light", "Light squares", .colour), Control("dark", "Dark squares", .colour),
        Control("accent", "Accent", .colour), Control("background", "Background", .colour),
        Control("panels", "Panels"), Control("font", "Font", hint: "Noto Sans"),
      ]
    ),
    (
      "Motion", false,
      [
        Control("slide", "Slide", .slider(0...0.8, step: 0.01, unit: "s")), Control("easing", "Feel"),
        Control("gesture", "Show the hand", hint: "No"),
        Control("fps", "Frames a second", .number(), hint: "50"),
        Control("loop", "Times to play", .number(), hint: "forever"),
      ]
    ),
    (
      "Size", false,
      [
        Control("size", "Board size", .number(unit: "px"), hint: "720"),
        Control("canvas", "Whole image", .number(unit: "px"), hint: "1200x630"),
        Control("max-bytes", "Largest file", .number(), hint: "8M"), Control("colors", "Colours"),
        Control("quality", "Quality", .number(), hint: "0 to 100"),
      ]
    ),
  ]

  /// Where a name with a capital letter would not do.
  private static let choiceLabels: [String: String] = [
    "gif": "GIF", "png": "PNG", "apng": "Animated PNG", "webp": "WebP", "jpeg": "JPEG", "mp4": "MP4 video",
    "webm": "WebM video",
    "svg": "SVG", "animated-svg": "Animated SVG", "pdf": "PDF", "turn": "The side to move",
    "auto": "Automatic",
    "en": "English", "de": "Deutsch", "es": "Español", "fr": "Français", "it": "Italiano", "nl": "Nederlands",
    "pt": "Português", "ru": "Русский", "marked": "Where marked", "comments": "At each comment",
    "exact": "All", "palette": "Fewer, for less size",
  ]

  private static let layerLabels: [String: String] = [
    "nags": "Badges", "marks": "Circles and fills", "eval": "Evaluation", "graph": "Evaluation graph",
    "turn": "Side to move",
    "status": "Status line", "check-count": "Checks given",
  ]

  static func label(ofChoice name: String) -> String { choiceLabels[name] ?? capitalised(name) }
  static func label(ofLayer name: String) -> String { layerLabels[name] ?? capitalised(name) }

  private static func capitalised(_ name: String) -> String {
    name.prefix(1).uppercased() + name.dropFirst().split(separator: "-").joined(separator: " ")
  }

  var spec: OptionSpec? {
    SettingOption.named(name)?.option.spec ?? InputOptions.group.options.first { $0.spec.name == name }?.spec
  }

  var json: JSON {
    let choices = (spec?.choices ?? []).filter { $0 != "auto" }.map { choice -> JSON in
      ["name": JSON(choice), "label": JSON(Self.label(ofChoice: choice))]
    }
    let details: JSON =
      switch kind {
      case .plain where spec?.placeholder == nil: ["kind": JSON("switch")]
      case .plain:
        ["kind": JSON(spec?.choices.isEmpty == false ? "menu" : "text"), "choices": .array(choices)]
      case .number(let unit): ["kind": JSON("number"), "unit": JSON(unit)]
      case .slider(let range, let step, let unit):
        [
          "kind": JSON("slider"), "min": .number(range.lowerBound), "max": .number(range.upperBound),
          "step": .number(step), "unit": JSON(unit),
        ]
      case .colour, .themes, .pieces, .layers: ["kind": JSON("\(kind)")]
      }
    let common: JSON = [
      "name": JSON(name), "label": JSON(label), "hint": JSON(hint), "help": JSON(spec?.help),
    ]
    return .object((common.members ?? []) + (details.members ?? []))
  }
}

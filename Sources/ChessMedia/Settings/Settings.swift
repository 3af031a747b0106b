/// Everything that decides what a picture or an animation looks like.
///
/// The common choices are properties. `set(_:to:)` reaches all of them by their command-line names.
public struct Settings: Sendable {
  /// Which side is at the bottom.
  package enum Orientation: Hashable, Sendable {
    /// The Orientation tag, the solver of a puzzle, else White.
    case auto
    case side(Side)
    /// The side to move in the first position shown.
    case turn
    case player(String)
  }

  /// Which position of a game a still shows.
  package enum PlyChoice: Hashable, Sendable {
    case number(Int)
    case last
    case all
  }

  package enum Gesture: String, CaseIterable, Sendable { case tap, drag }

  /// The file format. Nil is GIF for an animation and PNG for a still.
  public var format: Format?
  /// Seconds from one move's start to the next.
  public var delay: Double = 1
  /// The spring's duration in seconds; 0 cuts from position to position.
  public var slide: Double = 0.18
  /// The curve of a slide.
  public var easing: Easing = .snappy
  /// Seconds from the last move's start to the end.
  public var hold: Double = 3
  /// Arrows and circles to draw on every position.
  public var markings: [Marking] = []

  /// The board's edge in pixels, from 64 to 4096. Nil is 720.
  public var size: Int? {
    get { look.size }
    set { look.size = newValue }
  }

  /// The board's colours.
  public var theme: Theme {
    get { look.theme }
    set { look.theme = newValue }
  }

  /// The pieces.
  public var pieces: PieceSet {
    get { look.pieces }
    set { look.pieces = newValue }
  }

  /// Layers of your own, in the order in which they are drawn.
  public var layers: [CustomLayer] {
    get { look.customLayers }
    set { look.customLayers = newValue }
  }

  package var look: Look = Look()
  package var orientation: Orientation = .auto
  package var title: String?

  package var moves: ClosedRange<Int>?
  package var highlights: Int?
  package var ply: PlyChoice?
  package var playsVariations: Bool = false
  package var gesture: Gesture?
  package var isLenient: Bool = false
  package var treatsGamesAsPuzzles: Bool = false

  package var lastMove: [Square]?
  package var selected: Square?
  package var nags: [NAG] = []

  package var isRealTime: Bool = false
  package var speed: Double = 1
  package var longestDelay: Double = 10
  package var thinkingTime: Double = 3
  package var fps: Int = 50
  /// Nil for ever.
  package var plays: Int?

  package var effort: Effort = .fast
  package var quality: Int?
  package var hasSound: Bool = false
  package var limits: SiteLimits = SiteLimits()
  /// A preset's limits that hold for GIF alone.
  package var gifLimits: SiteLimits = SiteLimits()
  package var poster: PlyChoice?
  /// Whether to choose a poster where none is named.
  package var wantsPoster: Bool = false
  package var sheet: (columns: Int, rows: Int)?
  package var paper: Sheet.Paper = .a4

  /// The defaults of the command line.
  public init() {}

  /// Sets an option by its command-line name, as in `set("show", to: "material,move-list")`. No option
  /// can name a file or a program this way.
  /// - Throws: `UsageError` for an unknown option or a bad value.
  public mutating func set(_ option: String, to value: String = "true") throws {
    guard let known = Self.options.first(where: { $0.spec.name == option }) else {
      throw UsageError.unknownOption("--" + option, among: Self.options.map(\.spec.name))
    }
    try known.apply(value, to: &self)
  }

  /// Applies options as the command line does: presets first, so that the others win.
  package mutating func apply(_ assignments: [Assignment]) throws {
    for assignment in Self.inOrderOfStrength(assignments) { try set(assignment.name, to: assignment.text) }
  }

  /// Presets, then a theme, then what refines them.
  package static func inOrderOfStrength(_ assignments: [Assignment]) -> [Assignment] {
    let weakest = ["preset", "theme"]
    return weakest.flatMap { name in assignments.filter { $0.name == name } }
      + assignments.filter { !weakest.contains($0.name) }
  }

  /// Holds the properties that a program can set freely to the limits of their options.
  func validate() throws {
    var copy = self
    for (name, value) in [("delay", delay), ("slide", slide), ("hold", hold)] {
      try copy.set(name, to: String(value))
    }
    if let size { try copy.set("size", to: String(size)) }
  }
}

/// A set of rules.
public enum Variant: UInt8, CaseIterable, Sendable {
  case standard, chess960, crazyhouse, atomic, antichess, horde, threeCheck, kingOfTheHill, racingKings
  /// A lesson: the sides need not take turns, kings may be missing or attacked, and nothing ends it.
  case freeMoves

  /// Those that games are played in, and so not `freeMoves`.
  public static let allCases: [Variant] = withLessons.filter { $0 != .freeMoves }
  static let withLessons: [Variant] = (0...freeMoves.rawValue).compactMap(Variant.init)

  /// The variant that a Variant tag names. Case, spaces and punctuation do not matter.
  public init?(name: some StringProtocol) {
    guard let variant = Self.bySpelling[Self.key(name)] else { return nil }
    self = variant
  }

  /// The name as Lichess writes it in a Variant tag.
  public var name: String {
    switch self {
    case .standard: "Standard"
    case .chess960: "Chess960"
    case .crazyhouse: "Crazyhouse"
    case .atomic: "Atomic"
    case .antichess: "Antichess"
    case .horde: "Horde"
    case .threeCheck: "Three-check"
    case .kingOfTheHill: "King of the Hill"
    case .racingKings: "Racing Kings"
    case .freeMoves: "Free moves"
    }
  }

  /// The name in lower case, without spaces or punctuation: "kingofthehill".
  package var key: String { Self.keys[Int(rawValue)] }

  private static let keys: [String] = withLessons.map { key($0.name) }

  private static func key(_ name: some StringProtocol) -> String {
    name.lowercased().filter { $0.isLetter || $0.isNumber }
  }

  /// Whether no rule of its own decides which moves are legal, or what they do.
  @inline(__always) var hasStandardMoves: Bool { self == .standard || self == .chess960 }

  var rules: any Rules.Type {
    switch self {
    case .standard: Standard.self
    case .chess960: Chess960.self
    case .crazyhouse: Crazyhouse.self
    case .atomic: Atomic.self
    case .antichess: Antichess.self
    case .horde: Horde.self
    case .threeCheck: ThreeCheck.self
    case .kingOfTheHill: KingOfTheHill.self
    case .racingKings: RacingKings.self
    case .freeMoves: FreeMoves.self
    }
  }

  private var otherSpellings: String {
    switch self {
    case .standard:
      "chess normal classical classic orthodox standardchess fromposition odds oddschess thematic"
    case .chess960:
      "960 frc dfrc fischerandom fischerrandom fischerrandomchess fischerandomchess wildfr freestyle "
        + "freestylechess chess9lx"
    case .crazyhouse: "zh house crazyhouse960"
    case .atomic: "atom atomicchess atomic960"
    case .antichess: "anti giveaway giveawaychess suicide suicidechess losingchess"
    case .horde: "hordechess"
    case .threeCheck: "3check 3checks threechecks threecheckchess 3checkchess"
    case .kingOfTheHill: "koth kingofhill"
    case .racingKings: "racing race"
    case .freeMoves: ""
    }
  }

  private static let bySpelling: [String: Variant] = Dictionary(
    uniqueKeysWithValues: withLessons.flatMap { variant in
      "\(variant.key) \(variant.otherSpellings)".split(separator: " ").map {
        (String($0), variant)
      }
    })
}

extension Setup {
  /// The variant that this setup's own fields give away: pockets or check counts.
  package var impliedVariant: Variant {
    pockets != nil ? .crazyhouse : remainingChecks != nil ? .threeCheck : .standard
  }
}

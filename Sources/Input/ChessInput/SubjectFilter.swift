import ChessCore
import PGNKit

/// Which of a file's games, puzzles or positions are wanted. All of its conditions must hold.
public struct SubjectFilter: Sendable {
  /// Items by their place or their name.
  public enum Choice: Equatable, Sendable {
    /// Counting from 1.
    case numbers(ClosedRange<Int>)
    /// The puzzle or EPD line with this id.
    case id(String)

    /// Every item.
    public static let all: Choice = .numbers(1 ... .max)
  }

  /// Nil is every item, but for a batch of animations or stills the first of each file.
  public var choice: Choice?
  /// The most items to take from a file.
  public var limit: Int?
  /// With a seed, the `limit` items are chosen at random, and come in the file's order. The same seed makes the
  /// same choice from the same file.
  public var seed: Int?
  /// Words that must be in a player's name, in any order and case.
  public var players: [String] = []
  /// Tags that a game must have, in any case. A `*` at a value's end matches any rest.
  public var tags: [(name: String, value: String)] = []
  /// For a puzzle's rating, or the players' average.
  public var ratings: ClosedRange<Int>?
  /// Themes that a puzzle must have, such as "mateIn2".
  public var puzzleThemes: [String] = []

  /// A filter that takes everything.
  public init() {}

  /// Whether the choice can be more than one item.
  package var isPlural: Bool {
    if case .numbers(let range) = choice { range.lowerBound < range.upperBound } else { false }
  }

  /// Nil unless it chooses at random. An id leaves nothing to choose.
  var lottery: Lottery? {
    if case .id = choice { return nil }
    return seed.flatMap { seed in limit.map { Lottery(seed: seed, count: $0) } }
  }

  /// Nil if the record is too broken to tell.
  func matches(_ record: Record) -> Bool? {
    var wantedID: String?
    switch choice {
    case .numbers(let range) where !range.contains(record.number): return false
    case .id(let id): wantedID = id
    default: break
    }
    guard wantedID != nil || ratings != nil || !puzzleThemes.isEmpty || !players.isEmpty || !tags.isEmpty
    else {
      return true
    }
    let found = record.tags
    // Only a record that says nothing is parsed, so that skipping stays cheap.
    var verdictOnSilence: Bool? { found.pairs.isEmpty && record.parse().isOnlyFault ? nil : false }
    if let wantedID {
      guard let id = record.id(with: found) else { return verdictOnSilence }
      guard id == wantedID else { return false }
    }
    if let ratings {
      guard let rating = record.rating(with: found) else { return verdictOnSilence }
      guard ratings.contains(rating) else { return false }
    }
    if !puzzleThemes.isEmpty {
      let themes = record.themes(with: found).map { $0.lowercased() }
      guard !themes.isEmpty else { return verdictOnSilence }
      guard puzzleThemes.allSatisfy({ themes.contains($0.lowercased()) }) else { return false }
    }
    return matches(found) ? true : verdictOnSilence
  }

  private func matches(_ found: Tags) -> Bool {
    players.allSatisfy { found.side(ofPlayer: $0) != nil }
      && tags.allSatisfy { name, pattern in
        guard let value = found[name]?.lowercased() else { return false }
        let wanted = pattern.lowercased()
        return wanted.hasSuffix("*") ? value.hasPrefix(wanted.dropLast()) : value == wanted
      }
  }
}

extension Subject {
  /// A faulty game without tags still says that it has no players. A row that was cut in its moves does not.
  fileprivate var isOnlyFault: Bool { !game.hasValidStart || puzzle != nil && game.error != nil }
}

extension Tags {
  /// The side whose name has every word of `name`, in any order and case. A whole name wins.
  package func side(ofPlayer name: String) -> Side? {
    func words(_ text: String) -> [Substring] { text.lowercased().split { $0 == " " || $0 == "," } }
    let wanted = words(name)
    let names = BySide { words(self[$0.name] ?? "") }
    return Side.allCases.first { names[$0].sorted() == wanted.sorted() }
      ?? Side.allCases.first { side in
        wanted.allSatisfy { word in names[side].contains { $0.contains(word) } }
      }
  }
}

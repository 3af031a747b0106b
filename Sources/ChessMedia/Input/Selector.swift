import Streams

/// Which items of a file are wanted.
package struct Selector: Sendable {
  package enum Choice: Equatable, Sendable {
    case numbers(ClosedRange<Int>)
    case id(String)
  }

  /// Nil leaves it to the command: the first item, or all.
  package var choice: Choice?
  package var limit: Int?
  package var encoding: String?
  private var players: [String] = []
  private var tags: [Assignment] = []
  private var ratings: ClosedRange<Int>?
  private var themes: [String] = []

  package init() {}

  package static let options: OptionGroup<Selector> = OptionGroup(
    "Input",
    [
      Option(
        "game", "N|A-B|all|ID", choices: ["all"],
        help: "which games or puzzles, counting from 1, or a puzzle's id"
      ) {
        // Lichess ids such as 00008 are all digits, but no count starts with a zero.
        let isCount =
          $1.text.allSatisfy { $0.isNumber || $0 == "-" } && !($1.text.hasPrefix("0") && $1.text.count > 3)
        $0.choice =
          $1.text == "all" ? .numbers(1 ... .max) : isCount ? .numbers(try $1.range(from: 1)) : .id($1.text)
      },
      Option("id", "ID", help: "the puzzle with this id, even if it looks like a number") {
        $0.choice = .id($1.text)
      },
      Option("player", "NAME", help: "only games with this in a player's name; repeat for both players") {
        $0.players.append($1.text)
      },
      Option("tag", "NAME=VALUE", help: "only games with this tag; a * at the end matches any rest") {
        let parts = $1.text.split(separator: "=", maxSplits: 1)
        guard parts.count == 2 else { throw $1.refusal(expected: "a tag and its value, such as ECO=B90") }
        $0.tags.append(Assignment(String(parts[0]), parts[1].lowercased()))
      },
      Option("rating", "A-B", help: "only puzzles, or games by their players' average, in this range") {
        $0.ratings = try $1.range(from: 0)
      },
      Option("puzzle-theme", "A,B", help: "only puzzles with all of these themes, such as mateIn2") {
        $0.themes += $1.items.map { $0.text.lowercased() }
      },
      Option("limit", "N", help: "stop after this many items") { $0.limit = try $1.integer(in: 1 ... .max) },
      Option(
        "encoding", "NAME", help: "the input's text encoding, as iconv names it; by default it is guessed"
      ) {
        guard Transcoder.knows($1.text) else {
          throw $1.refusal(expected: "an encoding that iconv knows, such as windows-1251")
        }
        $0.encoding = $1.text
      },
    ])

  /// Whether the choice can be more than one item.
  package var isPlural: Bool {
    if case .numbers(let range) = choice { range.lowerBound < range.upperBound } else { false }
  }

  func matches(_ record: Record) -> Bool {
    switch choice {
    case .numbers(let range) where !range.contains(record.number): return false
    case .id(let id) where record.id != id: return false
    default: break
    }
    if let ratings, record.rating.map(ratings.contains) != true { return false }
    if !themes.isEmpty, !Set(record.themes.map { $0.lowercased() }).isSuperset(of: themes) { return false }
    guard !players.isEmpty || !tags.isEmpty else { return true }
    let found = record.tags
    return players.allSatisfy { found.side(ofPlayer: $0) != nil }
      && tags.allSatisfy { wanted in
        guard let value = found[wanted.name]?.lowercased() else { return false }
        return wanted.text.hasSuffix("*") ? value.hasPrefix(wanted.text.dropLast()) : value == wanted.text
      }
  }
}

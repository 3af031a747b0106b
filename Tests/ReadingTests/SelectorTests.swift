import ChessMedia
import Streams
import TestSupport
import Testing

struct SelectorTests {
  static let pgn = """
    [White "Tal, Mikhail"] [Black "Botvinnik, Mikhail"] [ECO "E69"] [WhiteElo "2700"] [BlackElo "2600"] *
    [White "Fischer, Robert"] [Black "Tal, Mikhail"] [ECO "B87"] *
    [White "Fischer, Robert"] [Black "Spassky, Boris"] [ECO "D59"] 1. zz *
    """

  func numbers(_ options: [String], in reader: InputReader) throws -> [Int] {
    var selector = Selector()
    for text in options {
      let parts = text.split(separator: " ", maxSplits: 1).map(String.init)
      let option = try #require(Selector.options.options.first { $0.spec.name == parts[0] })
      try option.apply(parts[1], to: &selector)
    }
    let selected = Selected(reader, selector: selector)
    var found: [Int] = []
    while let record = try selected.next() { found.append(record.number) }
    return found
  }

  @Test(
    arguments: [
      ([], [1, 2, 3]), (["game all"], [1, 2, 3]), (["game 2"], [2]), (["game 2-"], [2, 3]),
      (["game 1-9"], [1, 2, 3]),
      (["player tal"], [1, 2]), (["player Mikhail Tal", "player fischer"], [2]), (["tag eco=b*"], [2]),
      (["tag ECO=D59"], [3]), (["rating 2650-2650"], [1]), (["player Fischer", "limit 1"], [2]),
    ] as [([String], [Int])]) func games(options: [String], expected: [Int]) throws
  {
    #expect(try numbers(options, in: inputReader(Self.pgn)) == expected)
  }

  @Test(arguments: [
    (["game 00042"], [2]), (["id Opera"], [3]), (["rating 700-"], [2, 3]),
    (["puzzle-theme matein1,opening"], [1]),
  ]) func puzzles(options: [String], expected: [Int]) throws {
    #expect(try numbers(options, in: InputReader(path: fixture("Reading/puzzles.csv"))) == expected)
  }

  @Test(arguments: [
    ("game 4", "there is no game 4; the file has 3 games"), ("id x", "no game has the id x"),
    ("player Euwe", "no game matches the filters, of 3 games read"),
  ]) func emptyChoiceSaysWhy(option: String, reason: String) {
    #expect(
      #expect(throws: StreamError.self) { try numbers([option], in: inputReader(Self.pgn)) }?.reason == reason
    )
  }

  @Test func readingStopsAtTheLastWantedItem() throws {
    let reader = try inputReader(Self.pgn)
    #expect(try numbers(["game 1"], in: reader) == [1])
    #expect(reader.count == 1)
  }

  @Test func lenienceNeedsAKnownStart() throws {
    var (settings, found) = (Settings(), try subjects("1. e4 zz 1-0 [FEN \"8/8\"] *"))
    #expect(throws: Diagnostic.self) { try found[0].admit(under: settings) }
    settings.isLenient = true
    #expect(try found[0].admit(under: settings).map(\.reason) == ["zz is not a move"])
    #expect(found[0].game.result == nil)
    #expect(throws: Diagnostic.self) { try found[1].admit(under: settings) }
  }
}

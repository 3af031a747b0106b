import ChessMedia
import Foundation
import TestSupport
import Testing

struct SiteJSONTests {
  let game: String
  let puzzle: String

  init() throws {
    let lines = try String(contentsOfFile: fixture("Reading/lichess.ndjson"), encoding: .utf8).split(
      separator: "\n")
    (game, puzzle) = (String(lines[0]), String(lines[1]))
  }

  /// Each record's moves, or the line of its error.
  func summary(_ text: String) throws -> [String] {
    try subjects(text).map { $0.game.error.map { "line \($0.line)" } ?? $0.game.san }
  }

  @Test func everythingOfALichessGameArrives() throws {
    let read = try #require(try subjects(game).first).game
    #expect(read.san == "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#" && read.result == .whiteWins && read.warnings.isEmpty)
    let names = ["White", "WhiteTitle", "WhiteElo", "Black", "Date", "Event", "ECO", "TimeControl", "GameId"]
    #expect(
      names.map { read.tags[$0] } == [
        "WhitePlayer", "FM", "2301", "Stockfish level 3", "2023.11.14", "Rated blitz game", "C20", "180+2",
        "aaaaaaaa",
      ])
    let notes = read.mainLine.nodes.map(\.annotation)
    #expect(notes.map(\.clock) == [180.03, 180.03, 178.03, 176.03, 175.03, 170.03, 174.03])
    #expect(notes.suffix(3).map(\.evaluation) == [.centipawns(-25), .mate(in: 1, winner: .white), nil])
    #expect(notes[5].nags == [.blunder] && notes[5].comment == nil && notes[5].review?.better?.san == "g6")
    #expect(
      read.mainLine.nodes[5].variations.map { $0.san(from: read.snapshot(afterPly: 5).position) } == [
        "g6 Qf3"
      ])
    #expect(read.moveTimes.prefix(2) == [0, 0])
  }

  @Test(
    arguments: [
      (#""status":"resign","winner":"black""#, "Resignation, 0–1"),
      (#""status":"outoftime","winner":"white""#, "On time, 1–0"), (#""status":"outoftime""#, "On time, ½–½"),
      (#""status":"timeout","winner":"white""#, "Abandoned, 1–0"), (#""status":"draw""#, "Draw, ½–½"),
      (#""status":"noStart","winner":"white""#, "Forfeit, 1–0"), (#""status":"aborted""#, "Aborted"),
      (#""status":"started""#, nil),
    ] as [(String, String?)]) func endings(fields: String, ending: String?) throws
  {
    let read = try #require(try subjects(#"{"moves":"e4",\#(fields)}"#).first).game
    #expect(read.ending(in: Language.english.words)?.summary == ending)
  }

  @Test(arguments: ["1700000000", #""1700000000000""#, #""2023-11-14T22:13:20Z""#])
  func aGameThatAProgramSavedAgain(moment: String) throws {
    let text = game.replacing("1700000000000", with: moment).replacing("2301", with: #""2301""#)
    let tags = try #require(try subjects(text).first).game.tags
    #expect(tags["Date"] == "2023.11.14" && tags["WhiteElo"] == "2301")
  }

  @Test(
    arguments: [(#""import":{"date":"1921.04.28"}"#, "1921.04.28"), (#""source":"import""#, nil)]
      as [(String, String?)])
  func anImportedGameDoesNotGetTheDayOfItsImport(fields: String, date: String?) throws {
    #expect(
      try subjects(#"{"moves":"e4","createdAt":1700000000000,\#(fields)}"#).map { $0.game.tags["Date"] } == [
        date
      ])
  }

  @Test func aGameFromTheInterfaceForBots() throws {
    let record =
      #"{"type":"gameFull","clock":{"initial":60000,"increment":1000},"state":{"moves":"d2d4","status":"resign","winner":"white"}}"#
    let read = try #require(try subjects(record).first).game
    #expect(read.san == "d4" && read.tags["TimeControl"] == "60+1" && read.result == .whiteWins)
  }

  @Test(arguments: [
    (#""moves":[{"san":"e4"}]"#, #"its "moves" are neither a text nor a list of texts"#),
    (#""moves":["e4",null]"#, #"its "moves" are neither a text nor a list of texts"#),
    (#""moves":"41""#, #"it has no moves; its "moves" only counts them"#),
    (#""moves":41,"pgn":"1. e4""#, "e4"),
    (#""pgn":"","tcn":"mC""#, #"its moves are only in chess.com's code "tcn"; download the game as PGN"#),
    (#""rules":"bughouse","tcn":"mC""#, "the variant bughouse is not supported"), (#""moves":[]"#, ""),
    (#""Moves":"1. e4 {d5} e5 (1... c5)""#, "e4 e5"),
  ]) func movesOfAnotherShape(fields: String, outcome: String) throws {
    #expect(try subjects("{\(fields)}").map { $0.game.error?.reason ?? $0.game.san } == [outcome])
  }

  @Test func aLinkToChessComGetsAdvice() {
    #expect(LichessLink.advice(for: "https://www.chess.com/game/daily/42")?.contains("choose Share") == true)
  }

  @Test func variantsAndSetUps() throws {
    let text = """
      {"variant":"threeCheck","moves":"e4"}
      {"variant":"fromPosition","initialFen":"4k3/8/8/8/8/8/8/R3K3 b - - 0 9","moves":"Kd7"}
      {"rules":"kingofthehill","pgn":"1. d4 *"}
      {"rules":"bughouse","pgn":"1. d4 *"}
      """
    #expect(try summary(text) == ["e4", "Kd7", "d4", "line 4"])
    #expect(
      try subjects(text).prefix(3).map(\.game.start.position.variant) == [
        .threeCheck, .standard, .kingOfTheHill,
      ])
  }

  @Test func aPuzzleStartsBeforeTheOpponentsMove() throws {
    let read = try #require(try subjects(#"{"puzzles":[\#(puzzle)],"glicko":{"rating":1}}"#).first)
    #expect(read.game.san == "g4 Qh4#" && read.id == "fools" && read.solver == .black)
    #expect(read.puzzle == Subject.Puzzle(leadIn: 1, rating: 600) && read.game.tags["Black"] == "BlackPlayer")
    #expect(try inputReader(puzzle).next()?.themes == ["mate", "mateIn1"])
    let wrong = try subjects(puzzle.replacing("d8h4", with: "d8d1"))
    #expect(wrong.map(\.game.error?.description) == ["t:1:1: puzzle fools: d8d1 is illegal"])
  }

  @Test func aChessComMonthIsNotDrawnFromItsLastPosition() throws {
    let record =
      #"{"pgn":"[White \"A\"]\n\n1. e4 {[%clk 0:02:59.9]} 1-0","fen":"8/8/8/8/8/8/8/K6k w - -","black":{"username":"B"}}"#
    let read = try subjects(#"{"games":[\#(record),\#(record)]}"#).map(\.game)
    #expect(read.map(\.san) == ["e4", "e4"] && read.map(\.number) == [1, 2])
    #expect(read[0].tags["White"] == "A" && read[0].tags["Black"] == "B")
  }

  @Test(arguments: [
    "A\nB\n", "AB", "[A,B]", "[\r\n A,\r\n B\r\n]\r\n", "\u{FEFF}A\r\n\r\nB", "```json\nA\nB\n```",
    "[A]\n[B]",
    "{\n\"games\": [\nA,\nB\n],\n\"next\": [1]\n}", #"{"games":[A]}{"games":[]}{"games":[B]}"#,
    #"{"games":[A],"stats":{"moves":2},"Puzzles":[B],"next":null}"#,
  ]) func layouts(layout: String) throws {
    let text = layout.replacing("A", with: #"{"x":"}\"]","moves":"e4"}"#).replacing(
      "B", with: "{\n  \"moves\": \"d4\"\n}")
    #expect(try summary(text) == ["e4", "d4"])
  }

  @Test(arguments: [
    #"{"moves": "e4"#, #"{"moves": "e4","#, #"{"clocks":[1,"#, #"{"moves":"e5"}"#, #"{"moves":5}"#, "{}",
    "oops",
    #"{"moves":e4}"#,
  ]) func aBadRecordCostsOnlyItself(bad: String) throws {
    #expect(try summary("{\"moves\":\"e4\"}\n\(bad)\n{\"moves\":\"d4\"}\n") == ["e4", "line 2", "d4"])
  }

  @Test(arguments: [#"{"moves": "e4"#, "{oops"]) func theFirstRecordMayBeTheBadOne(bad: String) throws {
    #expect(try summary("\(bad)\n{\"moves\":\"d4\"}\n") == ["line 1", "d4"])
  }

  @Test func aListThatIsCutIsAnError() throws {
    #expect(try summary(#"{"games":[{"pgn":"1. e4"},"#) == ["e4", "line 1"])
  }

  @Test(arguments: [(#"{"old":[A],"games":[A]}"#, 0), (#"{"games":[A],"old":{"May":[A]}}"#, 1)])
  func recordsUnderAnotherKeyAreNamed(layout: String, index: Int) throws {
    let found = try subjects(layout.replacing("A", with: #"{"moves":"e4"}"#)).map(\.game)
    #expect(found.count == 2 && found[1 - index].san == "e4")
    #expect(found[index].error?.reason.hasPrefix(#"what stands under "old" is not read"#) == true)
  }

  @Test func aWrapperThatIsCutIsAnError() throws {
    #expect(try summary(#"{"games":[{"pgn":"1. e4"}],"puz"#) == ["e4", "line 1"])
  }

  @Test func aRecordWithoutItsBraceCostsOnlyItself() throws {
    #expect(try summary(#"[{"moves":"e4", {"moves":"d4"}]"#) == ["line 1", "d4"])
  }

  /// The longer one is dropped before its end is read.
  @Test(arguments: [("[", ",", "]", 4200), ("", "\n", "", 8400)])
  func anOversizedRecordCostsOnlyItself(open: String, comma: String, close: String, kilobytes: Int) throws {
    let long = "{\"moves\":\"d4\",\n\"notes\":[\(#""}]\"\#("y".times(999))","#.times(kilobytes))\n1]}"
    let short = #"{"moves":"e4"}"#
    let found = try subjects(open + [short, long, short].joined(separator: comma) + close)
    #expect(
      found.map { $0.game.error?.reason ?? $0.game.san } == [
        "e4", "the record is longer than the limit of 4 MiB", "e4",
      ])
  }

  @Test func aListMayBeLongerThanARecord() throws {
    let record = #"{"moves":"e4","x":"\#("y".times(50_000))"},"#
    let reader = try inputReader(#"{"games":[\#(record.times(100)){"moves":"d4"}]}"#)
    var last: Record?
    while let next = try reader.next() { last = next }
    #expect(last?.number == 101 && last?.parse().game.san == "d4")
  }

  @Test func aSitesRefusalIsPassedOn() throws {
    #expect(
      try subjects(#"{"error":"Not found"}"#).first?.game.error?.reason == #"the site answered "Not found""#)
  }

  @Test(arguments: [#"{"Best by test"} 1. e4"#, #"{"Why?": he asked} 1. e4"#]) func aCommentIsNoJSON(
    text: String
  ) throws {
    #expect(try summary(text) == ["e4"])
  }

  @Test(
    arguments: [
      ("https://lichess.org/abcdEFGH1234#12", "game/export/abcdEFGH | pgn2gif -"),
      ("lichess.org/abcdEFGH/black", "game/export/abcdEFGH | pgn2gif - --orientation black"),
      ("https://lichess.org/study/abcdEFGH", "api/study/abcdEFGH.pgn | pgn2gif -"),
      ("https://lichess.org/study/abcdEFGH/12345678", "api/study/abcdEFGH/12345678.pgn | pgn2gif -"),
      ("https://lichess.org/training/fork/0aB12", "api/puzzle/0aB12 | pgn2gif -"),
      ("https://lichess.org/broadcast/cup/round-1/abcdEFGH", "api/broadcast/round/abcdEFGH.pgn | pgn2gif -"),
      ("https://lichess.org/@/Some_One/all", "api/games/user/Some_One | pgn2gif -"),
      ("https://lichess.org/analysis", nil), ("https://lichess.org/@/a;b", nil),
      ("https://example.org/abcdEFGH", nil),
    ] as [(String, String?)]) func links(link: String, command: String?) throws
  {
    let advice = LichessLink.advice(for: link)
    #expect(advice?.split(separator: "curl -s https://lichess.org/").last.map(String.init) == command)
    let error = #expect(throws: (any Error).self) { try SubjectReader(.text(link + "\n")).next() }
    #expect(error.map { "\($0)".hasSuffix(advice ?? "") } == true)
  }
}

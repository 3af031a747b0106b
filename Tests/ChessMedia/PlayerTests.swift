import Export
import Foundation
import TestSupport
import Testing

@testable import ChessMedia

/// What goes into a player's file. `Tests/Browser` has what readers do with it.
@Suite struct PlayerTests {
  private static let lesson = """
    [Event "Kim - Lee, club night"] [White "Kim"] [Black "Lee"] [WhiteElo "2100"] [Result "*"]
    1. e4 e5 2. Nf3 {Develops.} (2. f4 exf4 (2... d5) 3. Bc4) (2. f4 Bc5) 2... Nc6 *
    """
  private static let mateInTwo = """
    [Event "Rd8+ wins"] [FEN "r5k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w - - 0 1"]
    {Play Rd8+. [%cal Gd2d8]} 1. Rd8+ {Deflects.} Rxd8 {Take. [%cal Gd1d8] [%eval #1]} 2. Rxd8# *
    """

  private func report(_ pgn: String, _ options: String = "") throws -> Report {
    try Subject(try Game(pgn: pgn)).render(.animation, "format=html size=64 " + options)
  }

  private func html(_ pgn: String, _ options: String = "") throws -> String {
    String(decoding: try report(pgn, options).bytes, as: UTF8.self)
  }

  private func tour(_ pgn: String, _ options: String = "") throws -> Tour {
    let request = try RenderRequest(.player, settings: settings(options))
    return try request.builder(of: request.admit(Subject(try Game(pgn: pgn))).subject).tour(
      opensAtChoice: true)
  }

  private func moves(in html: String) -> [Substring] {
    html.matches(of: /<span class="cp-move">(.*?)<\/span>/).map(\.1)
  }

  @Test func stopsComeInTheOrderOfTheText() throws {
    #expect(
      moves(in: try html(Self.lesson)) == [
        "1.e4", "e5", "2.Nf3", "2.f4", "exf4", "2...d5", "3.Bc4", "2.f4", "Bc5", "2...Nc6",
      ])
    let stops = try tour(Self.lesson).stops
    #expect(stops.map(\.parent) == [0, 0, 1, 2, 2, 4, 4, 5, 2, 8, 3])
    #expect(stops[3].announcement == "2. Nf3, knight to F3. Develops.")
  }

  @Test(arguments: ["", "moves=3-6", "from=2.", "as-puzzles", "hide=comments"])
  func everyMoveOfTheTextHasItsStop(options: String) throws {
    let pgn = try String(contentsOfFile: fixture("annotated.pgn"), encoding: .utf8)
    let tour = try tour(pgn, options)
    let printed = moves(in: try html(pgn, options))
    #expect(printed.count == tour.listedCount - 1)
    for (text, beat) in zip(printed, tour.storyboard.beats.dropFirst()) {
      #expect(text.contains(try #require(beat.moveText?.split(separator: " ").last)))
    }
  }

  @Test(arguments: [("at=start", 0), ("at=end", 10), ("at=2...d5", 6), ("at=2...Bc5", 9), ("ply=3", 3)])
  func itOpensWhereItIsTold(options: String, stop: Int) throws {
    #expect(try tour(Self.lesson, options).opening == stop)
  }

  @Test(arguments: ["ply=0 moves=2-2", "at=2...Nc6 moves=1-1", "at=9."])
  func anOpeningOutsideItsMovesIsAnError(options: String) throws {
    #expect(throws: RenderError.self) { try report(Self.lesson, options) }
  }

  @Test func aStarIsCollectedOnlyInTheLineThatLandsOnIt() throws {
    let beats = try tour("1. e4 (1. d4 d5) 1... e5 *", "symbol=d4,e4:star").storyboard.beats
    let (d4, e4) = (try #require(Square("d4")), try #require(Square("e4")))
    #expect(beats.map { $0.collected.contains(d4) } == [false, false, true, true, false])
    #expect(beats.map { $0.collected.contains(e4) } == [false, true, false, false, true])
  }

  @Test func aSolverSeesNothingThatTheFileSaysOnTheWay() throws {
    let tour = try tour(Self.mateInTwo, "as-puzzles")
    let quiz = try #require(tour.quiz)
    #expect(quiz.turns.map { $0.tries.compactMap(\.beat).count } == [1, 1] && quiz.replies.count == 1)
    for stop in [0] + Array(tour.listedCount..<tour.stops.count) {
      let beat = tour.storyboard.beats[stop]
      #expect(beat.markings.isEmpty && beat.evaluation == nil && beat.comment == nil)
    }
    let page = try html(Self.mateInTwo, "as-puzzles")
    let shown = page.replacing(/(?s)<(template|script).*?<\/\1>/, with: "")
    #expect(shown.contains("Mate in 2") && !shown.contains("Rd8") && !shown.contains("Deflects"))
  }

  @Test func anyMateIsRightAndAKingCastlesOntoItsRookToo() throws {
    let quiz = try #require(
      try tour("[FEN \"4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1\"] 1. Rf1# *", "as-puzzles").quiz)
    let right = quiz.turns[0].tries.filter { $0.beat != nil }.map { "\($0.from?.description ?? "")\($0.to)" }
    #expect(right.sorted() == ["e1g1", "e1h1", "h1f1"])
  }

  @Test func aFilesTextStaysText() throws {
    let attack = "</script><img src=x> <!-- {{ a }} {% b %}"
    let pgn = "[White \"\(attack)\"] [Black \"B\"] 1. e4 ;\(attack)\n e5 *"
    let fragment = try html(pgn, "fragment")
    for part in ["<img", "{{", "{%", "\n\n", "<html", "<body"] {
      #expect(!fragment.contains(part), "\(part)")
    }
    #expect(fragment.ranges(of: "</script>").count == 2 && fragment.ranges(of: "<!--").count == 1)
    let data = try #require(fragment.firstMatch(of: /json">(.*?)<\/script>/)).1
    let parsed = try JSONSerialization.jsonObject(with: Data(data.utf8))
    #expect("\(parsed)".contains("<!-- {{ a }} {% b %}"))
  }

  @Test func whatIsHiddenIsNotInTheFile() throws {
    #expect(try html(Self.lesson).contains("<title>Kim – Lee</title>"))
    for (options, word) in [("hide=players", "Kim"), ("bare", "Kim"), ("hide=comments", "Develops")] {
      #expect(try !html(Self.lesson, options).contains(word), "\(options)")
    }
  }

  @Test func optionsWorkOrSayThatTheyDoNot() throws {
    let working =
      "slide=1 delay=2 easing=linear at=1. panels=dark accent=#ff0000 show=comments notation=german"
    #expect(try report(Self.lesson, working).notices.isEmpty)
    let idle = try report(Self.lesson, "hold=1 canvas=99x99 gesture=tap select=e2").notices.compactMap(
      \.option)
    #expect(idle.sorted() == ["canvas", "gesture", "hold", "select"])
    #expect(throws: RenderError.self) { try report(Self.lesson, "max-bytes=5K") }
    #expect(throws: UsageError.self) { try RenderRequest(.thumbnail, settings: settings("format=html")) }
  }

  @Test func aBookHasItsArtAndItsScriptOnce() throws {
    let workspace = try Workspace()
    try workspace.draw("book games.pgn -o games.html")
    let page = try workspace.folder.text("games.html")
    #expect(try workspace.made() == ["games.html"])
    #expect(["class=\"chess-player\"", "<defs>", "<script>"].map { page.ranges(of: $0).count } == [3, 1, 1])
  }

  @Test(arguments: ["", "fragment"]) func itIsOursUntilItIsEdited(options: String) throws {
    let folder = try Folder()
    let page = try html(Self.lesson, options)
    #expect(MakersMark.isOn(file: try folder.write(page, to: "a.html")))
    #expect(!MakersMark.isOn(file: try folder.write(page.replacing("Develops", with: "Mine"), to: "b.html")))
  }
}

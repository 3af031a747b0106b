import TestSupport
import Testing

@testable import ChessMedia
@testable import Storyboards

/// The words, the side line and the arrow that an error gets, from an engine and from Lichess.
@Suite struct ReviewTests {
  private static let opening: String = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6"
  /// Its last move alone.
  private static let lastMove: String =
    "[FEN \"r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3\"]\n\n3... Nf6"
  private let folder: Folder

  init() throws { folder = try Folder() }

  private func worded(_ pgn: String, _ options: String = "") throws -> Game {
    try #require(try Subject(Game(pgn: pgn)).render(.still, "size=64 " + options).game)
  }

  /// An engine that sees a mate after 3...Nf6, and would have played 3...g6.
  private func engine() throws -> String {
    try folder.fakeEngine(
      go: """
        case $(tail -n 2 '\(folder["log"])') in
          *g8f6*) echo 'info depth 1 score mate 1 pv h5f7'; echo bestmove h5f7;;
          *) echo 'info depth 1 score cp 20 pv g7g6 h5f3 a1a8 g8f6'; echo bestmove g7g6;;
        esac
        """)
  }

  private func review(_ pgn: String, _ options: String...) throws -> String {
    try folder.write(pgn, to: "in.pgn")
    let fixed = [
      "in.pgn", "--size", "64", "-j", "1", "--write-pgn", "out.pgn", "-o", "out.gif",
    ]
    let done = try folder.run(commandPath, fixed + ["--engine", engine()] + options)
    try #require(done.status == 0, "\(done.errors)")
    return try folder.text("out.pgn")
  }

  @Test(
    arguments: [
      ("", "Blunder. 3...Qe7 was better."), ("language=de", "Grober Fehler. Besser war 3...De7."),
      ("language=es", "Error grave. Era mejor 3...De7."),
      ("language=fr", "Gaffe. Il valait mieux jouer 3...De7."),
      ("language=it", "Errore grave. Era meglio 3...De7."), ("language=nl", "Blunder. Beter was 3...De7."),
      ("language=pt", "Erro grave. Era melhor 3...De7."),
      ("language=ru", "Грубая ошибка. Лучше было 3...Фe7."),
      ("notation=figurine", "Blunder. 3...♕e7 was better."),
    ])
  func aReviewIsWordedAndItsPGNCanBeWordedAnew(options: String, words: String) throws {
    let game = try worded(Self.opening + "?? {[%review Qe7]}", options)
    #expect(game.mainLine.nodes[5].annotation.comment == words)
    #expect(try worded(game.pgn).mainLine.nodes[5].annotation.comment == "Blunder. 3...Qe7 was better.")
  }

  @Test(
    arguments: [
      ("?? {Oh dear. [%review g6]}", "Oh dear.", "g6"),
      ("?? {Blunder. 3...g6 was better. Really! [%review g6]}", "Blunder. 3...g6 was better. Really!", "g6"),
      ("? {[%review Qa1]}", "Fehler.", nil), ("?! {[%review Nf6]}", "Ungenauigkeit.", nil),
      ("? {(0.3\u{A0}→\u{A0}9.1)\u{A0}Mistake.\u{A0}g6 was best.}", "Fehler. Besser war 3...g6.", "g6"),
      ("! {[%review g6]}", nil, nil), ("?? {Blunder. Qa1 was best.}", "Blunder. Qa1 was best.", nil),
      ("?? {(0.3 → 9.1) Blunder. Best move was g6.} {Oops}", "Grober Fehler. Besser war 3...g6. Oops", "g6"),
    ] as [(String, String?, String?)])
  func onlyAProgramsWordsAreReplaced(notes: String, comment: String?, better: String?) throws {
    let annotation = try worded(Self.opening + notes, "language=de").mainLine.nodes[5].annotation
    #expect(annotation.comment == comment && annotation.review?.better?.san == better)
  }

  @Test func lichesssFiguresGoToTheBar() throws {
    let text = "Checkmate is now unavoidable. g6 was best."
    let nodes = try worded(Self.opening + "?? {(0.39 → Mate in 1) \(text)}").mainLine.nodes
    #expect(nodes.suffix(2).map(\.annotation.evaluation) == [.centipawns(39), .mate(in: 1, winner: .white)])
    #expect(nodes[5].annotation.comment == text)
    let prose = try Game(pgn: "1. e4 {(e2 → e4) First.} e5 {(1 → 2)}").mainLine.nodes
    #expect(prose.map(\.annotation.comment) == ["(e2 → e4) First.", "(1 → 2)"])
  }

  @Test(arguments: [#""variation":"g6 Qf3","#, #""best":"g7g6","#, ""])
  func lichesssJSONIsWordedAsAnEnginesReviewIs(field: String) throws {
    let judged = #"{\#(field)"judgment":{"name":"Blunder","comment":"Blunder. g6 was best."}}"#
    let json = #"{"moves":"e4 e5 Bc4 Nc6 Qh5 Nf6","analysis":[{},{},{},{},{},\#(judged)]}"#
    let subject = try #require(try InputReader(bytes: Array(json.utf8), name: "a.json").next()).parse()
    let node = try #require(try subject.render(.still, "size=64").game).mainLine.nodes[5]
    #expect(node.annotation.comment == "Blunder. 3...g6 was better." && node.variations.count == 1)
  }

  @Test func aSecondReviewDoublesNothing() throws {
    let once = try review(Self.lastMove, "--suggest", "1", "--language", "de")
    let game = try Game(pgn: once)
    let node = game.mainLine.nodes[0]
    #expect(
      node.annotation.nags == [.blunder] && node.annotation.comment == "Grober Fehler. Besser war 3...g6.")
    // The engine's line ends before its illegal move.
    #expect(node.variations.map { $0.san(from: game.start.position) } == ["g6 Qf3"])
    #expect(try review(once, "--suggest", "1", "--language", "de") == once)
  }

  @Test func anAnnotatorsSignCommentAndSideLineStand() throws {
    let node = try Game(pgn: review(Self.lastMove + "?! {Careless.} (3... g6 {Best.})")).mainLine.nodes[0]
    #expect(node.annotation.nags == [.inaccuracy] && node.annotation.comment == "Careless.")
    #expect(node.variations.map(\.nodes.count) == [1] && node.annotation.review?.better?.san == "g6")
  }

  @Test func anEngineAnalysesWithoutItsBookButPlaysWithIt() throws {
    let path = try folder.fakeEngine(
      go: "echo bestmove e2e4",
      options: "echo option name OwnBook type check; echo option name UCI_AnalyseMode type check")
    var match = Match(BySide { _ in Match.Contestant(program: path, limit: .depth(1)) })
    match.plyLimit = 1
    _ = try match.play()
    #expect(try !folder.text("log").contains("setoption"))
    let request = try RenderRequest(.still, settings: settings("size=64"), analysis: Analysis(engine: path))
    let notices = try Renderer().render(request, of: Subject(Position())).notices
    #expect(notices.map(\.description) == ["the engine \(path) gave no scores, so it has judged no move"])
    #expect(
      try folder.text("log").contains(
        "setoption name OwnBook value false\nsetoption name UCI_AnalyseMode value true"))
  }

  @Test func theArrowIsThereWhileTheErrorIsShown() throws {
    let game = try Game(pgn: Self.opening + "?? {[%review g6]} 4. Qxf7#")
    #expect(
      try game.story().beats.map { $0.betterMove.map { "\($0.from)\($0.to)" } }.suffix(3) == [
        nil, "g7g6", nil,
      ])
    for (ply, differs) in [(5, false), (6, true), (7, false)] {
      let options = "size=128 ply=\(ply)"
      #expect(try (game.image(options) != game.image(options + " hide=better-move")) == differs)
    }
  }

  @Test func altTextTellsTheReviewUnlessItIsHidden() throws {
    let subject = Subject(try Game(pgn: Self.opening + "?? {[%review g6]} 4. Qxf7#"))
    for (product, options) in [(Product.still, "size=64 ply=6"), (.animation, "size=64 slide=0")] {
      #expect(try subject.render(product, options).altText?.contains("Blunder. 3...g6 was better.") == true)
      #expect(try subject.render(product, options + " hide=better-move").altText?.contains("g6") == false)
    }
  }

  @Test func aPuzzleShowsNoReviewBeforeItsAnswer() throws {
    let game = try worded(Self.opening + "?? {[%review g6]} 4. Qxf7#")
    let subject = Subject(game, puzzle: Subject.Puzzle(leadIn: 6))
    let beats = try subject.story("show=comments").beats
    #expect(beats.allSatisfy { $0.betterMove == nil })
    #expect(try subject.story("preset=reel").beats.allSatisfy { $0.comment == nil })
    #expect(try subject.render(.still, "size=64").altText?.contains("g6") == false)
    #expect(try subject.story("show=better-move").beats.contains { $0.betterMove != nil })
  }

  @Test func aBookHasTheWordsTheDiagramAndTheLine() throws {
    let subject = Subject(try Game(pgn: Self.opening + "?? {[%review g6]} (3... g6 4. Qf3) 4. Qxf7#"))
    let text = String(decoding: try subject.render(.book, "format=svg").bytes, as: UTF8.self)
    #expect(text.ranges(of: "Blunder. 3...g6 was better.").count == 2 && text.contains("3...g6 4.Qf3"))
  }
}

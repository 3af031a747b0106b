import CairoRenderer
import TestSupport
import Testing

@testable import BoardArt
@testable import ChessMedia

/// The reel preset, the countdown, the end card and joined games.
@Suite struct ReelTests {
  private static let lesson = """
    [Event "A lesson"] [White "White Player"] [Black "Black Player"] [Result "0-1"]
    1. f3 { [%eval -0.7] [%clk 0:03:00] It takes the best square from the knight and opens the way to the king.
    Strong players hardly ever start like this, and here is one short reason why they do not. }
    e5 { [%eval -0.6] [%clk 0:03:00] } 2. g4 { [%eval #-1] } Qh4# 0-1
    """

  private func words(_ painter: BoardPainter, _ beat: Int) -> [String] {
    painter.picture(of: Frame(beat: beat)).words.filter { $0.count > 1 }
  }

  @Test func aPuzzleGoesFromItsTaskToItsSolution() throws {
    let painter = try Subject.puzzle().painter("preset=reel")
    #expect(
      words(painter, 0) == ["Mate in 1", "Rating 588", "White to move"])
    #expect(words(painter, 1) == ["Mate in 1", "Rating 588", "29.\u{A0}Rf8#", "Checkmate"])
    #expect(painter.storyboard.beats.map(\.badges) == [[], [.good]])
    let german = try Subject.puzzle().painter("preset=reel language=de")
    #expect(words(german, 1).contains("29.\u{A0}Tf8#") && words(german, 0).contains("Weiß am Zug"))
  }

  @Test func aPuzzleGivesNothingAway() throws {
    let game = try Game(pgn: "[Event \"A fork\"] { [%eval 3] [%cal Ge2e4] } 1. e4 { [%eval 3] } *")
    let painter = try Subject(game).painter("preset=reel as-puzzles")
    #expect(words(painter, 0) == ["Find the best move", "White to move"])
    #expect(!painter.shows(.evaluation) && !painter.shows(.arrows))
  }

  /// Further panels reach lower, and many take from the board.
  @Test(arguments: [
    ("", 896, 1552), ("as-puzzles", 896, 1552), ("orientation=black show=border", 880, 1648),
    ("show=graph", 896, 1648), ("show=graph,move-list,material", 800, 1648),
  ])
  func theBoardIsLargeAndAllIsClearOfAPhonesButtons(options: String, size: Int, bottom: Int) throws {
    let painter = try Subject(Game(pgn: Self.lesson)).painter("preset=reel " + options)
    let (board, border) = (painter.layout.board.bounds, painter.layout.border)
    let safe = Rect(y: 168, width: 964 + border, height: bottom + 8 - 168)
    #expect(safe.contains(painter.layout.framedBoard) && board.width >= size)
    #expect(size != 896 || board.x % 16 == 0 && board.y % 16 == 0)
    for beat in painter.storyboard.beats.indices {
      let items = painter.picture(of: Frame(beat: beat)).layers.joined().filter { $0.art.solid == nil }
      #expect(items.allSatisfy { safe.contains($0.bounds) })
    }
  }

  @Test(arguments: [1, 5, 12, 40]) func aHookShrinksUntilAllOfItFits(count: Int) throws {
    var settings = try settings("preset=reel format=pdf")
    let hook = repeatElement("Unquestionably", count: count).joined(separator: " ")
    settings.content.title = hook
    let folder = try Folder()
    try folder.write(
      Renderer().render(RenderRequest(.still, settings: settings), of: Subject.puzzle()).bytes, to: "a.pdf")
    let text = try folder.tool("pdftotext a.pdf -").text.split(whereSeparator: \.isWhitespace)
    #expect(text.joined(separator: " ").contains(hook))
  }

  @Test func aLongCommentIsPagedAtItsSentences() throws {
    let comments = try Game(pgn: Self.lesson).story("preset=reel").beats.compactMap(\.comment)
    #expect(comments.map { $0.suffix(9) } == ["the king.", "y do not."])
  }

  @Test(arguments: [(3.0, [2000, 3000, 4000]), (2.5, [2000, 2500, 3500]), (0.0, [Int]())])
  func aCountdownEndsWithTheAnswer(think: Double, starts: [Int]) throws {
    var story = try Subject.puzzle().story("think=\(think)")
    let before = story
    story.countDown(from: think)
    #expect(
      story.starts == [0, 1000] + starts + before.starts.suffix(1) && story.duration == before.duration)
    #expect(story.beats.map(\.countdown?.left) == [nil, nil] + (starts.isEmpty ? [] : [3, 2, 1]) + [nil])
  }

  @Test func eachSecondOfACountdownIsAFrame() throws {
    let gif = try DecodedGIF(Subject.puzzle().render(.animation, "size=96 bare slide=0 show=countdown").bytes)
    #expect(gif.delays == [100, 100, 100, 100, 100, 300])
  }

  @Test func anEndCardFollowsTheHold() throws {
    let gif = try DecodedGIF(Game.short().animation("size=64 slide=0 end-card=Thanks"))
    #expect(gif.delays.suffix(2) == [300, 300] && gif.frames[5].difference(from: gif.frames[4]).mean > 20)
  }

  @Test func joinedGamesKeepTheirHoldsAndShareALayout() throws {
    let games = try [Game(pgn: "1. d4 *"), Game.short()]
    let request = try RenderRequest(.animation, settings: settings("size=64 slide=0 join"))
    let report = try Renderer().render(request, of: games.map { Subject($0) })
    let gif = try DecodedGIF(report.bytes)
    #expect(gif.delays == [100, 300, 100, 100, 100, 100, 300] && report.altText?.count { $0 == "\n" } == 2)
    let alone = try DecodedGIF(games[1].animation("size=64 slide=0"))
    #expect(gif.frames[6].difference(from: alone.frames[4]).mean < 1)
  }

  @Test(arguments: ["white", "black"]) func piecesSlideFromWhereTheLastGameLeftThem(side: String) throws {
    let first = try Subject(Game.short()).painter("size=64 bare")
    var story = try Game(pgn: "1. d4 *").story("orientation=" + side)
    story.follow(first.storyboard)
    let look = try settings("size=64 bare").look
    let clip = BoardClip(
      BoardPainter(story, look: look, typesetter: CairoRenderer(), cache: LookArtCache()),
      timing: TimingSettings())
    func pieces(_ picture: Picture) -> Set<[Int]> {
      let seen = picture.layers.joined().filter { $0.identity != nil && $0.alpha > 0 }
      return Set(seen.map { [$0.bounds.x, $0.bounds.y, $0.art.digest] })
    }
    #expect(
      pieces(clip.picture(at: Moment(segment: 0, time: 0))) == pieces(first.picture(of: Frame(beat: 4))))
    #expect(pieces(clip.picture(at: Moment(segment: 0))).count == 32 && story.starts == [0, 500, 1500])
  }

  @Test func aBatchJoinsAllItsSourcesOrNone() throws {
    let folder = try Folder()
    var batch = Batch(
      .animation, of: [.text("1. e4 *\n\n1. d4 *"), .text("1. c4 *")], output: folder["a.gif"])
    batch.settings = try settings("size=64 slide=0 join")
    batch.pgnPath = folder["a.pgn"]
    #expect(try batch.run().made == 1 && DecodedGIF(folder.bytes("a.gif")).delays.count == 6)
    #expect(try folder.text("a.pgn").ranges(of: "1. ").count == 3)
    batch.sources.append(.text("1. Ke2 *"))
    batch.output = folder["b.gif"]
    #expect(try batch.run().failed == 1 && folder.names() == ["a.gif", "a.pgn"])
  }
}

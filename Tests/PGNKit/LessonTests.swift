import Testing

@testable import ChessMedia

@Suite struct LessonTests {
  private func lesson(_ moves: String, _ fen: String = "8/8/8/8/3N4/8/8/8 w - - 0 1") throws -> Subject {
    try #require(try inputReader("[FEN \"\(fen)\"]\n\n\(moves)\n").next()).reading(asLesson: true).parse()
  }

  @Test(arguments: [
    ("1. Ne6 2. Ng5 3. Ng5-a1", "8/8/8/8/3N4/8/8/8", "1. Ne6 2. Ng5 3. Ng5-a1"),
    ("Ne6 Ng5", "8/8/8/8/3N4/8/8/8", "1. Ne6 2. Ng5"),
    ("1. Nxe6 2. Nxg5 h6", "8/7p/4p3/6p1/3N4/8/8/8", "1. Nxe6 2. Nxg5 h6"),
    ("1... Nf4 2... Nd3 3... Nxe1 4. a1h8", "k7/8/8/3n4/8/8/8/R3K3", "1... Nf4 2... Nd3 3... Nxe1 4. Ra1-h8"),
    ("1. Kd2 2. Kd3 3. e2e7", "3r3k/8/8/8/8/8/4P3/4K3", "1. Kd2 2. Kd3 3. e2-e7"),
    ("1. Ne6 (1. Nf3 2. Nh4) 2. Nf8 1-0", "8/p7/8/8/3N4/8/8/8", "1. Ne6 ( 1. Nf3 2. Nh4 ) 2. Nf8"),
  ])
  func theNumberTellsWhoseMoveItIs(moves: String, board: String, written: String) throws {
    let game = try lesson(moves, board + " w - - 0 1").game
    #expect(game.error == nil && game.warnings.isEmpty && game.status == .ongoing)
    #expect(game.pgn.hasSuffix("\n\(written) *\n\n"), "\(game.pgn)")
    #expect(try Game(pgn: game.pgn).mainLine == game.mainLine)
  }

  @Test(arguments: ["1. Nd5", "1. Bd4-a1", "1. a1b2", "1. Nd4-d4"])
  func aMoveStillHasToMakeSense(moves: String) throws {
    #expect(try lesson(moves).game.error?.reason.hasSuffix("is illegal") == true)
  }

  @Test func onlyALessonsErrorNamesTheOption() throws {
    #expect(try game("1. Nc3 2. Nd5 *").error?.reason == "Nd5 is illegal; a lesson needs --free-moves")
    #expect(try game("1. e4 e5 2. Nf6 *").error?.reason == "Nf6 is illegal")
  }

  @Test func pointsFollowItsNumbers() throws {
    let game = try lesson("1. Ne6 2. Ng5 3. Nh7").game
    #expect(try game.place(at: #require(GamePoint("2."))).ply == 2)
  }

  @Test func neitherCheckNorVerdictIsShown() throws {
    let story = try lesson("1. Ra8 1-0", "7k/6pp/8/8/8/8/8/R3K3 w - - 0 1").story("show=status")
    #expect(story.beats.allSatisfy { $0.check == nil && $0.ending == nil && $0.remark == nil })
    #expect(story.moves.map(\.text) == ["Ra8"])
  }

  @Test func aStarGoesWhenAPieceLandsAndComesBackWithASideLine() throws {
    let story = try lesson("1. Ne6 (1. Nf3) 2. Ng5").story("symbol=e6,f3,g5:star variations")
    let stars = story.beats.map { story.markings(of: $0).map(\.from.description).joined() }
    #expect(stars == ["e6f3g5", "e6g5", "e6f3g5", "f3g5", "f3"])
  }

  @Test func starsThatWereCollectedBeforeTheChosenMovesStayAway() throws {
    let story = try lesson("1. Ne6 2. Ng5").story("symbol=e6,g5:star moves=2-")
    #expect(story.beats.map { story.markings(of: $0).map(\.from.description).joined() } == ["g5", ""])
  }

  @Test func aFreeMoveIsSpokenWithoutItsHyphen() {
    #expect(Language.english.words.spoken(san: "Qe8-b3") == "queen E8 to B3")
  }

  @Test func aStillOfAGameKeepsItsStars() throws {
    let text = try Subject(Game(pgn: "1. e4 d5 2. exd5 *")).render(.still, "size=64 symbol=e4:star").altText
    #expect(text?.contains("star: e4") == true)
  }

  @Test func theMoveListHasARowForEachMove() throws {
    let words = try lesson("1. Ne6 2. Ng5").painter("show=move-list hide=coordinates").picture(
      of: Frame(beat: 2)
    ).words
    #expect(words == ["1.", "Ne6", "2.", "Ng5"])
  }
}

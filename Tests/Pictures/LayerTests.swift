import Testing

@testable import ChessMedia

@Suite struct LayerTests {
  /// Has something for every layer after its last move.
  private static let pgn = """
    [Event "Club night"]
    [White "White Player"]
    [Black "Black Player"]
    [WhiteElo "1500"]
    [BlackElo "1600"]
    [Opening "Scandinavian Defence"]
    [Variant "Crazyhouse"]
    [Result "1-0"]

    1. e4 { [%eval 0.3] [%clk 0:03:00] } d5 { [%eval 0.6] [%clk 0:02:58] } 2. exd5 a6
    3. Bb5+?! { A check. [%eval -3] [%cal Ga6b5] [%csl Rh4] [%review Nf3] } 1-0
    """

  @Test(arguments: LayerID.allCases.filter { ![.titleCard, .countdown, .legend, .values].contains($0) })
  func switchingALayerChangesThePicture(layer: LayerID) throws {
    // A bar this narrow has no room for both pockets and material.
    let variants: [LayerID: String] = [.material: "Standard", .checkCount: "Three-check"]
    let game = try Game(pgn: Self.pgn.replacing("Crazyhouse", with: variants[layer] ?? "Crazyhouse"))
    #expect(try game.still("size=160 show=\(layer)") != game.still("size=160 hide=\(layer)"))
  }

  @Test(arguments: [
    ("players", "White Player"), ("ratings", "1600"), ("clocks", "2:58"), ("eval", "–3.0"),
    ("event", "Club night"),
    ("opening", "Scandinavian Defence"), ("comments", "3. Bb5+?!  A check."), ("status", "3. Bb5+?!"),
    ("move-list", "exd5"), ("nags", "?!"), ("coordinates", "h"), ("caption", "White Player – Black Player"),
  ])
  func aLayerSaysWhatItShould(layer: String, text: String) throws {
    let subject = Subject(try Game(pgn: Self.pgn))
    let words = try ["show", "hide"].map {
      try subject.painter("\($0)=\(layer)").picture(of: Frame(beat: 5)).words
    }
    #expect(words[0].contains(text) && !words[1].contains(text), "\(words[0])")
  }

  @Test(arguments: [
    ("size=96", false), ("canvas=96x96", false), ("canvas=600x120", false), ("canvas=160x160", true),
  ])
  func coordinatesGoByTheBoardAsItComesOut(options: String, areShown: Bool) throws {
    #expect(try Subject(Game()).painter(options).shows(.coordinates) == areShown)
  }

  @Test func aTitleCardIsAClipBeforeTheBoard() throws {
    let options = "size=64 bare slide=0"
    let plain = try DecodedGIF(Game.short().animation(options))
    let gif = try DecodedGIF(Game.short().animation(options + " show=title-card"))
    #expect(gif.delays == [250] + plain.delays)
    #expect(gif.frames[0].difference(from: plain.frames[0]).mean > 20)
    #expect(zip(gif.frames.dropFirst(), plain.frames).allSatisfy { $0.difference(from: $1).mean < 1 })
    #expect(
      try DecodedGIF(Game(pgn: "1. e4 *").animation(options + " show=title-card")).delays == [100, 300])
  }

  @Test(arguments: ["preset=puzzle", "preset=card", "preset=puzzle,story", "show=caption,status"])
  func aPuzzleNamesItsSolverUntilTheAnswer(options: String) throws {
    let painter = try Subject.puzzle().painter(options)
    for beat in 0...1 {
      let words = painter.picture(of: Frame(beat: beat)).words
      #expect(words.contains("White to move") && !words.contains("Black to move"), "\(words)")
    }
    #expect(painter.storyboard.beats.map(\.sideToMove) == [.white, .white, .black])
  }

  @Test func thePuzzlePresetHidesOnlyTheFilesHints() throws {
    let game = try Game(pgn: "{ [%cal Ge2e4] [%csl Rd5] } 1. e4 *")
    func squares(_ options: String) throws -> [String] {
      let story = try game.story(options)
      return story.markings(of: story.beats[0]).map(\.to.description)
    }
    #expect(try squares("") == ["e4", "d5"] && squares("preset=puzzle").isEmpty)
    #expect(
      try squares("preset=puzzle arrow=a2a3") == ["a3"] && squares("preset=puzzle show=marks") == ["d5"])
  }

  @Test func byDefaultAPictureShowsWhatItsFileHas() throws {
    let game = try Game(pgn: Self.pgn)
    let asked = "show=coordinates,last-move,check,nags,arrows,marks,players,ratings,clocks,eval,pockets"
    #expect(try game.image("size=160") == game.image("size=160 \(asked) hide=graph,move-list,comments"))
  }

  @Test func thereAreNoEmptyPanels() throws {
    let image = try Game(pgn: "1. e4 *").still(
      "size=96 show=players,ratings,clocks,eval,graph,comments,opening")
    #expect((image.width, image.height) == (96, 96))
  }

  @Test func bareOverridesEveryPanel() throws {
    let image = try Game(pgn: Self.pgn).still("size=96 preset=analysis bare")
    #expect((image.width, image.height) == (96, 96))
  }

  @Test func aSelectionTintsItsSquareAndDotsItsMoves() throws {
    let (plain, selected) = (try Game().still("size=160"), try Game().still("size=160 select=g1"))
    let changed = Square.allCases.filter { square in
      [2, 10].contains {
        let (x, y) = (square.file * 20 + $0, (7 - square.rank) * 20 + 10)
        return plain[x, y] != selected[x, y]
      }
    }
    #expect(changed.map(\.description) == ["g1", "f3", "h3"])
  }

  @Test func everyThemeAndPieceSetLooksDifferent() throws {
    let looks = Theme.all.map { "theme=\($0.name)" } + PieceSet.all.dropFirst().map { "pieces=\($0.name)" }
    #expect(Set(try looks.map { try Game().image("size=64 " + $0) }).count == looks.count)
  }
}

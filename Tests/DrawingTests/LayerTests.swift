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
    3. Bb5+?! { A check. [%eval -3] [%cal Ga6b5] [%csl Rh4] } 1-0
    """

  @Test(arguments: Layer.switchable.compactMap(\.name)) func switchingALayerChangesThePicture(name: String)
    throws
  {
    // A bar this narrow has no room for both pockets and material.
    let pgn = name == "material" ? Self.pgn.replacing("Crazyhouse", with: "Standard") : Self.pgn
    let (game, renderer) = (try Game(pgn: pgn), Renderer())
    let pictures = try ["show", "hide"].map { verb in
      let options = "size=160 \(verb)=\(name)"
      let story = try game.story(options)
      let stage = Stage(
        story, look: try settings(options).look, typesetter: renderer.cairo, shelf: renderer.shelf)
      let beat = name == "title-card" ? 0 : story.beats.count - 1
      return Pixels(try renderer.cairo.rasterize(stage.picture(of: Frame(beat: beat))))
    }
    #expect(pictures[0] != pictures[1])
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

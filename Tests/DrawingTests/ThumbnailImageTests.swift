import Testing

@testable import ChessMedia

@Suite struct ThumbnailImageTests {
  @Test(arguments: ["size=64", "size=67", "size=100 orientation=black", "size=129 theme=print pieces=book"])
  func joinedTilesDecodeToThePlainEncodersPixels(options: String) throws {
    let (renderer, game) = (Renderer(), try Game(seed: 3, plies: 120))
    for ply in stride(from: 0, through: game.mainLine.nodes.count, by: 15) {
      let (stage, picture) = try renderer.still(
        Subject(game), settings: settings(options + " bare ply=\(ply)"))
      let encoder = try renderer.tiledEncoder(for: stage)
      let tiled = try Pixels(png: try #require(try encoder.encode(picture)))
      renderer.compositor.reset()
      try renderer.compositor.show(picture)
      let plain = try PNGEncoder.encode(renderer.compositor.canvas, palette: encoder.base.palette)
      #expect(tiled == (try Pixels(png: plain)), "ply \(ply)")
    }
  }

  @Test(arguments: ["bare", "bare effort=small", "bare arrow=a1h8:#ff00ff", "show=caption,turn"])
  func aThumbnailLooksLikeTheFullColourStill(options: String) throws {
    let (renderer, settings, puzzle) = (Renderer(), try settings(options + " size=128"), try Subject.puzzle())
    let thumbnail = try Pixels(png: renderer.thumbnail(puzzle, settings: settings))
    let still = try Pixels(
      png: renderer.collect { try renderer.writeStill(puzzle, settings: settings, to: $0) })
    let difference = thumbnail.difference(from: still)
    #expect(difference.mean < 2 && difference.worst < 60)
    #expect(Set(thumbnail.values).count <= 256)
  }

  @Test func aPuzzleShowsTheOpponentsMoveAndNoMore() throws {
    let met = try Game(pgn: "[FEN \"6k1/p1p3pp/4N3/1p6/2q1r1n1/2B5/PP4PP/3R1R1K w - - 0 29\"]\n\n*")
    let expected = try Renderer().thumbnail(Subject(met), settings: settings("size=64 bare last-move=h8g8"))
    #expect(try Renderer().thumbnail(.puzzle(), settings: settings("size=64 bare")) == expected)
  }

  @Test func bytesDoNotDependOnWhatWasDrawnBefore() throws {
    let (used, settings) = (Renderer(), try settings("size=72 bare"))
    for seed in 0..<5 { _ = try used.thumbnail(Subject(Game(seed: seed, plies: 30)), settings: settings) }
    #expect(
      try used.thumbnail(.puzzle(), settings: settings) == Renderer().thumbnail(.puzzle(), settings: settings)
    )
  }
}

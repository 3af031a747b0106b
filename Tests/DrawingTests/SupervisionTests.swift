import ChessMedia
import Testing

@Suite struct SupervisionTests {
  private struct Stop: Error {}

  @Test func aGIFCanBeStoppedWhileItsPaletteIsSampled() throws {
    let renderer = Renderer()
    var (settings, calls) = (Settings(), 0)
    (settings.size, settings.slide) = (64, 0)
    renderer.checkpoint = { calls += 1 }
    _ = try renderer.animation(of: Game(pgn: "1. e4 e5"), settings: settings)
    // Each of the three positions is sampled, and then drawn.
    #expect(calls == 6)
  }

  @Test(arguments: [([("format", "mp4"), ("fps", "200")], 1000), ([("format", "pdf"), ("ply", "all")], 3)])
  func admissionIsToldOfEveryFrame(options: [(String, String)], least: Int) throws {
    let renderer = Renderer()
    var (settings, told) = (Settings(), 0)
    for (name, value) in options { try settings.set(name, to: value) }
    renderer.admission = { frames, _ in
      told = frames
      throw Stop()
    }
    #expect(throws: Stop.self) { try renderer.animation(of: Game(pgn: "1. e4 e5"), settings: settings) }
    #expect(told >= least)
  }
}

import CairoRenderer
import TestSupport
import Testing

@testable import ChessMedia

/// Redrawing only what changed, against Cairo drawing every picture whole.
@Suite struct CompositorTests {
  @Test(arguments: [
    "size=160 preset=analysis variations delay=0.5",
    "size=77 orientation=black gesture=drag theme=walnut show=title-card,turn",
  ])
  func everyFrameOfAGameEqualsAFullRedraw(options: String) throws {
    let settings = try settings(options + " fps=12")
    let work = Work(
      try Game(fixture: "annotated").story(options), metadata: Metadata(), settings: settings, format: .gif)
    let (production, cairo) = (Production(work, renderer: Renderer()), CairoRenderer())
    let compositor = Compositor(rasterizer: cairo)
    var (count, worst) = (0, 0)
    try production.timeline.forEachFrame(at: production.cadence) { frame, _ in
      try compositor.show(production.stage.picture(of: frame))
      count += 1
      // Leftovers stay on the canvas, so a sample of the frames finds them.
      guard count % 3 == 0 else { return }
      // A new stage has no layers from earlier frames to reuse.
      let fresh = Stage(work.story, look: settings.look, typesetter: cairo, shelf: production.renderer.shelf)
      let plain = Pixels(try cairo.rasterize(fresh.picture(of: frame)))
      worst = max(worst, Pixels(compositor.canvas).difference(from: plain).worst)
    }
    #expect(count > 40)
    #expect(worst <= 4)
  }

  @Test func onlyWhatChangedIsReported() throws {
    let cairo = CairoRenderer()
    let stage = Stage(
      try Game(pgn: "1. e4 *").story(), look: try settings("size=80 bare").look, typesetter: cairo,
      shelf: PropShelf())
    let compositor = Compositor(rasterizer: cairo)
    let regions = try [0, 1, 1].map { try compositor.show(stage.picture(of: Frame(beat: $0))).rects }
    #expect(regions[0] == [Rect(width: 80, height: 80)])
    #expect(regions[1].allSatisfy { $0.x == 40 && $0.width == 10 })
    #expect(regions[1].flatMap { $0.y..<$0.bottom } == Array(40..<50) + Array(60..<70))
    #expect(regions[2].isEmpty)
  }

  @Test func aBarThatGrowsIsRepaintedOnlyWhereItGrew() throws {
    let compositor = Compositor(rasterizer: CairoRenderer())
    let regions = try [10, 14].map { height in
      let bar = [
        Item(.white, in: Rect(width: 4, height: height)),
        Item(.black, in: Rect(y: height, width: 4, height: 40 - height)),
      ]
      return try compositor.show(Picture(width: 4, height: 40, layers: [bar])).rects
    }
    #expect(regions[1] == [Rect(y: 10, width: 4, height: 4)])
  }

  @Test(arguments: 0..<4) func plainColoursThatMoveAndResizeLeaveNothingBehind(seed: Int) throws {
    var random = Seeded(seed)
    let (cairo, ground) = (CairoRenderer(), Item(Color(0x808080), in: Rect(width: 24, height: 24)))
    let compositor = Compositor(rasterizer: cairo)
    func number() -> Int { Int.random(in: 0...12, using: &random) }
    for _ in 0..<40 {
      let items = (0..<number() / 2).map { _ in
        Item(
          [Color.white, .black, Color(0xFF0000, opacity: 0.5)][number() % 3],
          in: Rect(x: number(), y: number(), width: number(), height: number()))
      }
      let picture = Picture(width: 24, height: 24, layers: [[ground], items])
      try compositor.show(picture)
      #expect(Pixels(compositor.canvas).difference(from: Pixels(try cairo.rasterize(picture))).worst <= 1)
    }
  }

  @Test func itemsThatOnlyChangePlacesInTheStackAreRedrawn() throws {
    let items = [Color.white, .black].map { Item($0, in: Rect(width: 4, height: 4)) }
    let compositor = Compositor(rasterizer: CairoRenderer())
    try compositor.show(Picture(width: 4, height: 4, layers: [items]))
    try compositor.show(Picture(width: 4, height: 4, layers: [items.reversed()]))
    #expect(compositor.canvas[1, 1] == 0xFFFF_FFFF)
  }
}

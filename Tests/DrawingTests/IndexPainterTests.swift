import CairoRenderer
import Testing

@testable import ChessMedia
@testable import Encoders

/// Painting from tiles, against mapping every pixel of the composited picture.
@Suite struct IndexPainterTests {
  @Test(arguments: [
    "size=96 preset=analysis variations delay=0.5", "size=77 orientation=black gesture=drag theme=walnut",
    "size=64 preset=diagram",
  ])
  func everyPixelGetsTheIndexOfItsColour(options: String) throws {
    let settings = try settings(options + " fps=8")
    let work = Work(
      try Game(fixture: "annotated").story(options), metadata: Metadata(), settings: settings, format: .gif)
    let production = Production(work, renderer: Renderer())
    // With nothing added to the base palette, every pixel has one right index.
    let base = try production.palette().base
    let painter = IndexPainter(
      SampledPalette(base: base, full: base.palette), width: production.stage.layout.bounds.width)
    let compositor = Compositor(rasterizer: CairoRenderer())
    var (pixels, wrongRects) = (0, 0)
    try production.timeline.forEachFrame(at: production.cadence) { frame, _ in
      let shot = try Shot(production.stage.picture(of: frame), length: 20, on: compositor)
      for rect in shot.changed.rects {
        var painted = [UInt8](repeating: 0, count: rect.width * rect.height)
        painter.paint(rect, of: shot.repaint, marks: painter.marks(for: shot.repaint), into: &painted)
        if painted != base.gifMapper.indices(of: shot.canvas.cropped(to: rect)) { wrongRects += 1 }
        pixels += painted.count
      }
    }
    #expect(wrongRects == 0 && pixels > 10_000)
  }
}

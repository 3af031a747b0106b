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
    let clip = try Game(fixture: "annotated").clip(options)
    let context = EncoderContext()
    // With nothing added to the base palette, every pixel has one right index.
    let base = try context.palette(for: clip, settings: EncoderSettings()).base
    let tiles = IndexTiles(base)
    let painter = IndexPainter(
      SampledPalette(base: base, full: base.palette), tiles: tiles, width: clip.bounds.width)
    var shown: Scene?
    var pixels = 0
    var wrongRects = 0
    try VariableRateFrames(of: clip, cadence: Cadence(fps: 8)).visit { moment, _ in
      let picture = clip.picture(at: moment)
      let scene = try context.compositor.scene(of: picture, after: shown)
      var repaint = scene.repaint(after: shown)
      painter.mark(&repaint)
      shown = scene
      for rect in repaint.region.rects {
        var painted = [UInt8](repeating: 0, count: rect.width * rect.height)
        painter.paint(rect, of: repaint, into: &painted)
        if painted != tiles.mapper.indices(of: try context.compositor.bitmap(of: picture, in: rect)) {
          wrongRects += 1
        }
        pixels += painted.count
      }
    }
    #expect(wrongRects == 0 && pixels > 10_000)
  }
}

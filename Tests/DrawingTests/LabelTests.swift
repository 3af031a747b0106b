import Drawing
import Testing

@testable import CairoRenderer

/// Labels shaped without a layout, against Pango's layout.
@Suite struct LabelTests {
  @Test(
    arguments: ["Nxf7+", "20... Qc6", "O-O-O#", "1:05:09", "–2.1", "AVATAR fi", "e8=Q ", "(*)"],
    [false, true])
  func aLabelLooksAsItsLayoutDoes(string: String, isBold: Bool) throws {
    let cairo = CairoRenderer()
    // A second run, though empty, needs the layout.
    let run = Text.Run(string, Color(0x336699), bold: isBold)
    let texts = [[run], [run, Text.Run("", run.color, bold: isBold)]].map {
      Text($0, size: 17.3, maxWidth: 120, alignment: .centre)
    }
    #expect(ShapedLabel.sample(for: texts[0]) != nil && ShapedLabel.sample(for: texts[1]) == nil)
    #expect(cairo.measure(texts[0]) == cairo.measure(texts[1]))
    let images = try texts.map {
      Pixels(try cairo.rasterize(Art(width: 120, height: 30, [.text($0, at: Point(60, 20))])))
    }
    #expect(images[0].difference(from: images[1]).worst == 0)
  }

  @Test func aLabelWithoutRoomIsCutShort() {
    #expect(CairoRenderer().measure(Text("Nbxd7+ and more", .black, size: 20, maxWidth: 50)).width <= 50)
  }
}

import ChessMedia
import Testing

@Suite struct SVGStockTests {
  @Test func aFileDoesNotDependOnThoseBeforeIt() throws {
    let (game, warm) = (try Game.short(), Renderer())
    let looks = [
      "", "size=200 arrow=e2e4", "theme=walnut ply=1", "pieces=bold show=border", "ply=2 symbol=e4:A",
    ]
    for options in looks + looks.reversed() {
      let options = "format=svg " + options
      #expect(try warm.image(of: game, settings: settings(options)) == game.image(options), "\(options)")
    }
  }

  /// CairoSVG ignores the opacity of a `use`.
  @Test func aRingIsACircleInAGroupWithItsOpacity() throws {
    let svg = String(decoding: try Game().image("format=svg size=512 mark=e4:#ff000080"), as: UTF8.self)
    #expect(svg.contains(#"<circle cx="32" cy="32" r="29.5""#) && svg.contains(#"<g opacity=".502"><use "#))
  }

  @Test func aMissingCharacterIsToldEachTime() throws {
    let renderer = Renderer()
    for _ in 0..<2 {
      _ = try renderer.image(of: Game(), settings: settings("format=svg title=a\u{10FFFD}"))
      #expect(renderer.takeNotices().contains { $0.contains("U+10FFFD") })
    }
  }
}

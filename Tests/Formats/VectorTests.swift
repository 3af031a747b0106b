import ChessMedia
import Foundation
import TestSupport
import Testing

@testable import Encoders

/// SVG, still and animated, and PDF.
@Suite struct VectorTests {
  private let folder: Folder
  private let game: Game

  init() throws {
    folder = try Folder()
    game = try Game.short()
  }

  private func text(_ bytes: [UInt8]) -> String { String(decoding: bytes, as: UTF8.self) }

  /// As librsvg draws it, which knows no animations.
  private func pixels(ofSVG bytes: [UInt8]) throws -> Pixels {
    try folder.write(bytes, to: "a.svg")
    return try Pixels(png: folder.tool("rsvg-convert a.svg").output)
  }

  /// The option for a set whose twelve pieces are one file.
  private func set(of file: [UInt8], suffix: String, _ options: String) throws -> Settings {
    for piece in Piece.allCases { try folder.write(file, to: "set/\(piece.fileStem).\(suffix)") }
    var settings = try settings(options)
    settings.look.pieces = try PieceSet(contentsOfFolder: folder["set"])
    return settings
  }

  @Test(arguments: [
    (0, "0"), (-0.001, "0"), (0.5, ".5"), (-0.05, "-.05"), (120, "120"), (1.996, "2"), (.nan, "0"),
  ])
  func numbersAreShort(value: Double, spelling: String) { #expect(SVGSyntax.number(value) == spelling) }

  @Test func pathsAreRelativeAndKeepParabolas() {
    let path = Path([
      .move(Point(1, 2)), .line(Point(4, 2)), .curve(Point(6, 2), Point(7, 3), Point(7, 5)),
      .curve(Point(7, 9), Point(1, 9), Point(1.5, 4)), .close, .move(Point(0, 0)), .line(Point(0, -1)),
    ])
    #expect(SVGSyntax.path(path) == "m1 2h3q3 0 3 3c0 4-6 4-5.5-1zm-1-2v-1")
  }

  @Test(arguments: [
    "theme=walnut pieces=geometric orientation=black", "preset=diagram select=d8", "theme=marble pieces=tiny",
    "pieces=bold",
    "preset=analysis show=comments,move-list,graph arrow=e2e4:red:go mark=a4 nag=!!",
  ])
  func aStillLooksLikeThePNG(options: String) throws {
    let annotated = try Game(fixture: "annotated")
    let drawn = try pixels(ofSVG: annotated.image(options + " size=240 format=svg"))
    #expect(try drawn.difference(from: annotated.still(options + " size=240 format=png")).mean < 1.5)
  }

  /// Marks, right-to-left text, and a character that no font has.
  @Test(arguments: ["Ре\u{301}ти q\u{302}\u{301}", "שלום abc مرحبا", "a\u{10FFFD}b"])
  func textInAnyScriptLooksLikeThePNG(name: String) throws {
    let named = try Game(pgn: "[White \"\(name)\"] [FEN \"k7/8/8/8/8/8/8/K7 w - - 0 1\"] *")
    let drawn = try pixels(ofSVG: named.image("size=480 format=svg"))
    let bar = (drawn.height - 40) * drawn.width
    let distances = zip(drawn.values[bar...], try named.still("size=480").values[bar...]).map(Pixels.distance)
    #expect((distances.max() ?? 255) < 140)
  }

  @Test func eachPieceAndGlyphIsDefinedOnce() throws {
    let svg = text(try Game().image("format=svg"))
    let definitions = svg.ranges(of: "<path id").count
    #expect(svg.ranges(of: "<g fill=\"#fff\" stroke=").count == 6 && definitions >= 16)
    // The letters a and b are among the coordinates, in another size.
    let named = text(try Game(pgn: "[White \"abba\"] [Black \"baba\"] *").image("format=svg"))
    #expect(named.ranges(of: "<path id").count == definitions && named.utf8.count < 30_000)
  }

  /// Qt is stood in for by librsvg, with the clips taken out.
  @Test(arguments: ["theme=walnut", "theme=marble", "theme=print", "select=d8"])
  func aViewerWithoutClipsOrSymbolsDrawsTheSame(options: String) throws {
    let checked = try Game(pgn: "1. e4 d5 2. exd5 a6 3. Bb5+ c6 4. Bxc6+ Bd7 5. Bxd7+ *")
    let svg = text(try checked.image("size=240 format=svg " + options))
    let unclipped = try pixels(ofSVG: Array(svg.replacing(" clip-path=", with: " class=").utf8))
    #expect(
      try !svg.contains("<symbol") && unclipped.difference(from: pixels(ofSVG: Array(svg.utf8))).mean < 0.15)
    #expect(try unclipped.difference(from: checked.still("size=240 " + options)).mean < 1.5)
  }

  @Test func aCroppedLineEndsAtTheEdges() throws {
    let line = try #require(Path.line([Point(-2, 1), Point(6, 5)]).cropped(to: Point(4, 9), isFilled: false))
    #expect(SVGSyntax.path(line) == "m0 2l4 2")
    #expect(Path.circle(Point(2, 2), radius: 2).cropped(to: Point(4, 4), isFilled: true) == nil)
  }

  @Test func ourPiecesCanBeCopiedIntoAFile() {
    for image in PieceSet.all.flatMap(\.images) {
      let file = text(image.bytes)
      #expect(file.hasPrefix("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=") && !file.contains(" id="))
    }
  }

  @Test func twoFilesInOnePageShareNoName() throws {
    let names = try ["ply=1", "ply=2"].map { options in
      let parts = text(try game.image("format=svg " + options)).components(separatedBy: " id=\"")
      return Set(parts.dropFirst().map { $0.prefix { $0 != "\"" } })
    }
    #expect(names[0].count > 40 && names[0].isDisjoint(with: names[1]))
  }

  @Test(arguments: ["svg", "animated-svg"]) func aUsersPieceBringsOnlyWhatItDraws(format: String) throws {
    let piece = """
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10" onload="greet()"><script>greet()</script>
      <style>rect { fill: url(#greet) }</style><a href="javascript:greet()"><rect x="2" width="6" height="9"/></a>
      <linearGradient id="greet"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient></svg>
      """
    var settings = try set(of: Array(piece.utf8), suffix: "svg", "size=160 format=\(format)")
    let svg = try Renderer().animation(of: game, settings: settings)
    #expect(["script", "greet", "<image"].filter { text(svg).contains($0) } == [])
    #expect(try Renderer().animation(of: game, settings: settings) == svg)
    settings.output.format = .png
    let still = try Pixels(png: Renderer().image(of: game, settings: settings))
    #expect(try pixels(ofSVG: svg).difference(from: still).mean < 1.5)
  }

  @Test func aPNGPieceIsEmbeddedOnce() throws {
    var settings = try set(of: Game().image("size=64 bare"), suffix: "png", "size=512 format=animated-svg")
    let svg = try Renderer().animation(of: game, settings: settings)
    #expect(text(svg).ranges(of: "<image").count == 12)
    settings.output.format = .png
    let still = try Pixels(png: Renderer().image(of: game, settings: settings))
    #expect(try pixels(ofSVG: svg).difference(from: still).mean < 1.5)
  }

  @Test(arguments: [("", 4), ("poster=1", 1), ("show=title-card", 4)])
  func aViewerWithoutAnimationsShowsOneStill(options: String, ply: Int) throws {
    let drawn = try pixels(ofSVG: game.animation("size=160 format=animated-svg " + options))
    #expect(try drawn == pixels(ofSVG: game.image("size=160 format=svg ply=\(ply)")))
  }

  @Test func anAnimationSaysHowLongAndHowOftenItPlays() throws {
    let svg = text(try game.animation("size=64 show=event format=animated-svg delay=0.5 hold=1.25 loop=2"))
    #expect(svg.contains("{animation:3.25s step-end 2 both}") && svg.contains("Club &lt;&amp;&gt; night"))
  }

  @Test func aLimitOnBytesGivesUpTheSliding() throws {
    let cut = try game.animation("size=64 format=animated-svg slide=0")
    let report = try Subject(game).render(.animation, "size=64 format=animated-svg max-bytes=\(cut.count)")
    #expect(report.bytes == cut && "\(report.notices)".contains("no sliding"))
    #expect(throws: RenderError.self) { try game.animation("size=64 format=animated-svg max-bytes=5K") }
  }

  @Test func aFurtherDiagramAddsLittleToAPDF() throws {
    let sizes = try [5, 11].map { plies in
      try Game(seed: 1, plies: plies).image("preset=diagram format=pdf ply=all").count
    }
    #expect(sizes[1] - sizes[0] < 6 * 2500)
  }
}

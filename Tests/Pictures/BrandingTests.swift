import CairoRenderer
import TestSupport
import Testing

@testable import BoardArt
@testable import ChessMedia

/// Logo, font, accent, background, border and turn marker.
@Suite struct BrandingTests {
  private static let magenta: UInt32 = 0xFF00FF
  private let folder: Folder

  init() throws {
    folder = try Folder()
    try folder.write(
      ##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path d="M0 0h2v1H0z" fill="#f0f"/></svg>"##,
      to: "logo.svg")
  }

  /// Paths start in the folder.
  private func render(_ product: Product, _ options: String, files: KeyValuePairs<String, String>) throws
    -> Report
  {
    var settings = try settings(options)
    try settings.apply(files.map(Assignment.init), findingFilesIn: folder.path)
    return try Renderer().render(RenderRequest(product, settings: settings), of: Subject(Game.short()))
  }

  private func places(in image: Pixels, where matches: (UInt32) -> Bool) -> Rect {
    image.values.indices.filter { matches(image.values[$0] & 0xFF_FFFF) }.reduce(Rect(width: 0, height: 0)) {
      $0.union(Rect(x: $1 % image.width, y: $1 / image.width, width: 1, height: 1))
    }
  }

  @Test(
    arguments: Logo.Corner.allCases, ["size=128", "size=128 bare", "canvas=135x240 preset=reel format=png"])
  func aLogoKeepsItsShapeAndItsCorner(corner: Logo.Corner, options: String) throws {
    let image = try Pixels(png: render(.still, options, files: ["logo": "logo.svg:\(corner.rawValue)"]).bytes)
    let logo = places(in: image) { $0 == Self.magenta }
    #expect(logo.height >= 5 && abs(logo.width - 2 * logo.height) <= 3, "\(logo)")
    #expect((logo.x < image.width / 2) == corner.isLeft && (logo.y < image.height / 2) == corner.isTop)
  }

  @Test func aBareBoardsLogoTakesAnEmptySquare() throws {
    let image = try Pixels(png: render(.thumbnail, "size=128", files: ["logo": "logo.svg"]).bytes)
    let g6AndH6 = Rect(x: 96, y: 32, width: 32, height: 16)
    let logo = places(in: image) { Pixels.distance($0, Self.magenta) < 8 }
    #expect(!logo.isEmpty && g6AndH6.contains(logo), "\(logo)")
  }

  @Test func aSheetHasOneLogoAndItsBackground() throws {
    let files: KeyValuePairs = ["logo": "logo.svg:bottom-left", "background": "#102030"]
    let image = try Pixels(png: render(.sheet, "size=128 sheet=1x1", files: files).bytes)
    let logo = places(in: image) { $0 == Self.magenta }
    #expect(image[0, 0] == 0x102030 && logo.y > 128 && logo.width < 64, "\(logo)")
  }

  @Test func aThemeFileTakesTheSameKeys() throws {
    try folder.write(
      ##"{"version": 1, "logo": "../logo.svg:top-left", "font": "Noto Serif", "accent": "#f80", "background": "#fed"}"##,
      to: "themes/mine.json")
    let options: KeyValuePairs = [
      "logo": "logo.svg:top-left", "font": "Noto Serif", "accent": "#f80", "background": "#fed",
    ]
    let themed = try render(.still, "size=96", files: ["theme": "themes/mine.json"]).bytes
    #expect(try themed == render(.still, "size=96", files: options).bytes)
    #expect(try themed != render(.still, "size=96", files: [:]).bytes)
  }

  @Test func aJPEGCoversTheCanvas() throws {
    try folder.tool("ffmpeg -v error -f lavfi -i color=0x2080c0:s=48x16 -frames:v 1 photo.jpg")
    let image = try Pixels(
      png: render(.still, "canvas=100x160 bare", files: ["background": "photo.jpg"]).bytes)
    #expect([image[0, 0], image[99, 159]].allSatisfy { Pixels.distance($0, 0x2080C0) <= 4 })
  }

  @Test func textCanBeReadOnAnyBackground() {
    var random = Seeded(1)
    for _ in 0..<300 {
      var look = Look()
      let ground = Color(UInt32.random(in: 0...0xFF_FFFF, using: &random))
      look.branding.background = .color(ground)
      look.branding.accent =
        Bool.random(using: &random) ? ground : Color(.random(in: 0...0xFF_FFFF, using: &random))
      let colors = PanelColors(of: look)
      #expect([colors.text, colors.faintText].allSatisfy { $0.contrast(with: ground) >= 4.5 }, "\(ground)")
      #expect(colors.title.contrast(with: ground) >= 3 && colors.text.contrast(with: colors.card) >= 4.5)
      #expect(colors.textOnAccent.contrast(with: colors.accent) >= 4.5)
    }
  }

  @Test func aRendererKeepsItsFontsApart() throws {
    let renderer = Renderer()
    let subject = Subject(try Game.short())
    let images = try ["", "font=NotoSerif", ""].map {
      try subject.render(.still, "size=160 " + $0, with: renderer).bytes
    }
    #expect(images[0] == images[2] && images[0] != images[1])
    #expect(try images[1] == subject.render(.still, "size=160 font=NotoSerif").bytes)
  }

  @Test func aFontFileIsUsedWhateverItIsCalled() throws {
    let path = try folder.tool("fc-match -f %{file} NotoSerif:bold").text
    try folder.tool("cp \(path) mine.ttf")
    try folder.write(render(.still, "size=160 format=pdf", files: ["font": "mine.ttf"]).bytes, to: "out.pdf")
    let fonts = try folder.tool("pdffonts out.pdf").text
    #expect(fonts.contains("NotoSerif-Bold") && !fonts.contains("NotoSans"), "\(fonts)")
  }

  @Test(arguments: [
    ("font", "Noto Serf", "did you mean Noto Serif?"), ("font", "./logo.svg", "not a TrueType"),
    ("logo", "logo.svg:middle", "top-left"), ("logo", "none.png", "none.png"),
    ("background", "reddish", "transparent"),
  ])
  func aFaultIsNamed(option: String, value: String, words: String) {
    let error = #expect(throws: (any Error).self) { try render(.still, "size=64", files: [option: value]) }
    #expect(error.map { "\($0)".contains(words) } == true, "\(String(describing: error))")
  }

  @Test(arguments: ["logo", "background", "font", "voice"]) func aRequestCanNameNoFileOrProgram(
    option: String
  ) {
    #expect(throws: UsageError.self) {
      try RenderRequest(.still, settings: settings("\(option)=\(folder["logo.svg"])"))
    }
  }

  /// A piece that is carried hangs over the margin, and must leave nothing there.
  @Test func transparentFramesReplaceEachOther() throws {
    let options = "canvas=64x96 bare background=transparent gesture=drag fps=10 "
    let game = try Game(pgn: "[FEN \"k7/8/8/8/8/8/8/K7 b\"] 1... Kb8 *")
    let last = try game.still(options)
    #expect(last.values[0] == 0 && last.values[48 * 64] >> 24 == 255)
    try folder.write(game.animation(options + "format=apng"), to: "out.apng")
    #expect(try folder.frames(of: "out.apng", width: 64, height: 96).last == last)
  }

  @Test(arguments: ["png", "webp", "webp quality=90", "svg"]) func softEdgesKeepTheirColour(format: String)
    throws
  {
    try folder.write(
      Game.short().image("canvas=240x320 background=transparent panels=light format=" + format), to: "out")
    let decoder = format == "png" ? "cat out" : format == "svg" ? "rsvg-convert out" : "dwebp out -o -"
    let image = try Pixels(png: folder.tool(decoder).output)
    let soft = image.values.filter { (64..<192).contains($0 >> 24) }
    #expect(image.values[0] >> 24 == 0 && !soft.isEmpty && soft.allSatisfy { $0 & 0xFF > 200 })
  }

  @Test(arguments: ["gif", "mp4"]) func aFormatWithoutTransparencySaysSo(format: String) throws {
    let options = "canvas=64x96 format=\(format)"
    let report = try Subject(Game()).render(.animation, options + " background=transparent")
    #expect(try report.notices.map(\.option) == ["background"] && report.bytes == Game().animation(options))
  }

  @Test(arguments: ["white", "black"]) func aBorderLeavesTheBoardAsItIs(side: String) throws {
    let options = "size=128 bare orientation=\(side) "
    let plain = try Game().still(options + "hide=coordinates")
    let framed = try Game().still(options + "show=border,turn")
    #expect(framed.width == 152 && framed.height == 152)
    #expect((0..<128 * 128).allSatisfy { plain[$0 % 128, $0 / 128] == framed[$0 % 128 + 12, $0 / 128 + 12] })
    #expect(
      try Subject(Game()).painter(options + "show=border").picture(of: Frame(beat: 0)).words.count == 16)
  }
}

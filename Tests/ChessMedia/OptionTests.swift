import TestSupport
import Testing

@testable import ChessMedia

/// The option table as a whole.
@Suite struct OptionTests {
  /// Has something for every option to work on.
  private static let pgn = """
    [Event "Club night"] [White "White Player"] [Black "Black Player"] [Opening "Scandinavian"] [Result "1-0"]
    1. e4 { [%eval 0.3] [%emt 0:00:02] } d5 { [%eval 0.6] [%emt 0:00:05] } ( 1... c5 2. Nf3 )
    2. exd5 { [%eval 0.6] } a6 { [%eval 2] } 3. Bb5+?! { A check. [%eval -3] [%cal Ga6b5] } 1-0
    """

  /// For each option: a value that is not its default, then values at its edges.
  private static let values: [String: [String]] = [
    "format": ["svg"] + Format.all.map(\.name), "size": ["72", "64", "65"],
    "canvas": ["150x100", "64x64", "64x300", "301x64"],
    "effort": ["small", "fast"], "colors": ["palette", "exact"], "max-bytes": ["900", "1", "5K", "1000000G"],
    "max-frames": ["7", "1", "1000000G"],
    "quality": ["10", "0", "100"], "sound": ["true"], "encoder": ["ffmpeg", "own"],
    "poster": ["2", "last", "0", "none", "9223372036854775807"],
    "preset": ["diagram"] + Preset.all.map(\.name), "moves": ["2-2", "3-", "-1", "9223372036854775807"],
    "from": ["1...c5", "start", "end", "999999."], "to": ["2.", "2.Nf3", "start"],
    "at": ["1...c5", "start", "end"],
    "last": ["1", "9223372036854775807"], "length": ["12", "0.1", "3.2"],
    "highlights": ["1", "100"], "variations": ["true"], "orientation": ["black", "turn", "Black Player"],
    "lenient": ["true"], "as-puzzles": ["true"], "gesture": ["tap", "drag"],
    "show": ["comments"] + LayerID.allCases.map(\.description),
    "hide": ["check"] + LayerID.allCases.map(\.description),
    "language": Language.names.reversed(), "notation": ["german"] + Notation.names,
    "bare": ["true", "false"], "title": ["Round 1", "", "<&>"],
    "arrow": ["a2a4", "a1h8:red:long label:0.02"],
    "mark": ["a4", "h8:#000000:x:3600"], "theme": ["blue"] + Theme.all.map(\.name),
    "light": ["#ffffff", "#000000"],
    "dark": ["#000000", "#ffffff"], "pieces": ["book"] + PieceSet.all.map(\.name),
    "panels": ["light", "dark"],
    "font": ["Noto Serif"], "accent": ["#ff00ff", "#000000"],
    "background": ["#102030", "transparent", "#777777"],
    "end-card": ["Thanks", "", "<&>"], "join": ["true"], "fragment": ["true"],
    "eval-bar": ["horizontal"], "move-list": ["strip", "column"], "delay": ["0.5", "0.02", "real"],
    "speed": ["2", "0.01", "10000"], "max-delay": ["1", "0.1"],
    "slide": ["0.4", "0", "5e-324", "1e-300", "60"],
    "easing": ["linear"] + Easing.names, "hold": ["1", "0", "5e-324"], "think": ["1", "0"],
    "fps": ["5", "1", "240"],
    "loop": ["2", "1", "65535"], "ply": ["1", "0", "last", "all", "9223372036854775807"],
    "sheet": ["1x2", "1x1", "24x24", "auto"], "solutions": ["diagrams", "none"],
    "answer-lines": ["2", "0", "10"],
    "diagrams": ["1", "marked", "comments", "1000"], "paper": ["letter"],
    "fill": ["a4", "a1-h8:#00000000"], "outline": ["a4", "a1-h8"], "line": ["a2a4", "a1h8:red:x:0.02"],
    "symbol": ["a4:star", "a1-h8:WWW"], "mark-style": ["fill"], "knight-arrows": ["bent"],
    "heat": ["e4,1\nd4,2", "a1,1e308\nh8,-1e308", "a1,5e-324\nh8,0"], "heat-colors": ["red,blue"],
    "heat-range": ["0:1", "-1e308:1e308"], "caption": ["Look", "", "<&>\n\n", "W".times(500)],
    "free-moves": ["true"],
    "last-move": ["a2a3", "0000", "Q@e4"], "select": ["g1", "e5"], "nag": ["!!", "$9"],
  ]

  /// A product of each form, in a few formats.
  private static let products: [(Product, String)] = [
    (.animation, "format=gif"), (.animation, "format=webp"), (.frames, "format=png"), (.still, "format=png"),
    (.still, "format=gif"), (.thumbnail, "format=png"), (.still, "format=pdf ply=all"),
    (.sheet, "format=png"), (.sheet, "format=jpeg"), (.still, "format=jpeg"),
    (.sheet, "format=pdf"), (.animation, "format=animated-svg"), (.book, "format=pdf"), (.book, "format=png"),
  ]

  private let renderer = Renderer()

  /// The bytes of all files, and of their alt text.
  private func make(_ product: Product, _ settings: Settings) throws -> (report: Report, files: [[UInt8]]) {
    let request = try RenderRequest(product, settings: settings)
    let subject = Subject(try Game(pgn: Self.pgn))
    guard request.product.has(.series) else {
      let report = try renderer.render(request, of: subject)
      return (report, [report.bytes, Array((report.altText ?? "").utf8)])
    }
    let folder = try Folder()
    let report = try renderer.render(request, of: subject, to: .file(folder["%04d"]))
    return (report, try folder.names().map(folder.bytes) + [Array((report.altText ?? "").utf8)])
  }

  @Test func everyOptionHasValuesHere() {
    #expect(Set(Self.values.keys) == Set(SettingOption.all.map(\.name)))
  }

  @Test(arguments: products) func anOptionChangesTheFileOrSaysThatItDoesNot(product: Product, base: String)
    throws
  {
    var plain = try settings(base)
    plain.changeDefaults {
      $0.size = 64
      $0.timing.fps = 10
    }
    let before = try make(product, plain).files
    // These ask for what is so already: one faultless game, a thumbnail's palette, and boards without panels.
    let satisfied =
      ["lenient", "join"] + (product == .thumbnail ? ["colors"] : [])
      + (product == .thumbnail || base.contains("pdf") || [.sheet, .book].contains(product) ? ["bare"] : [])
    // A book has its comments, and a printed one is the preset diagram.
    let inBooks =
      product != .book ? [] : ["show"] + (base.contains("pdf") ? ["preset", "pieces", "hide"] : [])
    for (name, values) in Self.values.sorted(by: { $0.key < $1.key })
    where !(satisfied + inBooks).contains(name) {
      var settings = plain
      try settings.set(name, to: values[0])
      guard let (report, files) = try? make(product, settings) else { continue }
      let isMentioned = report.notices.contains { $0.option == name }
      #expect((files != before) != isMentioned, "\(name)=\(values[0]): \(report.notices)")
    }
  }

  @Test func whatAPresetSetsNeedsNoNotice() throws {
    for preset in Preset.all {
      let report = try Subject(Game()).render(.still, "preset=\(preset.name) format=png canvas=64x64")
      #expect(report.notices.isEmpty, "\(preset.name)")
    }
  }

  @Test func aPropertyIsCheckedAndMentionedLikeItsOption() throws {
    var settings = Settings()
    settings.output.quality = 10
    settings.look.layers[.titleCard] = true
    #expect(try RenderRequest(.still, settings: settings).notices.map(\.option) == ["quality", "show"])
    let faults: [(inout Settings) -> Void] = [
      { $0.timing.delay = .nan }, { $0.timing.speed = 0 }, { $0.timing.fps = 0 }, { $0.timing.plays = 0 },
      { $0.size = .min },
      { $0.timing.thinkingTime = .infinity }, { $0.look.canvas = Look.Size(width: 0, height: 100) },
      { $0.output.quality = 101 }, { $0.output.maxBytes = 0 }, { $0.output.maxFrames = -1 },
      { $0.content.highlights = 0 },
      { $0.output.sheet = OutputSettings.Grid(columns: 0, rows: 1) }, { $0.content.nag = NAG(rawValue: 200) },
    ]
    for fault in faults {
      var settings = Settings()
      fault(&settings)
      let error = #expect(throws: UsageError.self) { try RenderRequest(.animation, settings: settings) }
      #expect(error?.description.contains("--") == false)
    }
  }

  /// Nothing may trap, and what comes out must decode to the size that was reported.
  @Test(arguments: 0..<8) func randomMixesOfEdgeValuesDecode(seed: Int) throws {
    var random = Seeded(seed)
    var made = 0
    for _ in 0..<12 {
      var settings = Settings()
      var chosen: [Assignment] = []
      for row in SettingOption.all where Int.random(in: 0..<6, using: &random) == 0 {
        chosen.append(
          Assignment(row.name, try #require(Self.values[row.name]?.randomElement(using: &random))))
      }
      // Small and short, unless the mix says otherwise.
      try settings.apply(
        [Assignment("size", "64"), Assignment("fps", "4"), Assignment("delay", "0.3")] + chosen)
      if settings.look.canvas?.width ?? 0 > 400 { settings.look.canvas = Look.Size(width: 108, height: 192) }
      if settings.timing.fps > 50 || settings.timing.isRealTime {
        settings.timing.hold = 0
        settings.timing.longestDelay = 0.1
      }
      let product = try #require(
        [Product.animation, .animation, .still, .thumbnail, .sheet].randomElement(using: &random))
      do {
        let report = try make(product, settings).report
        // Every ply goes into files.
        guard settings.content.ply != .all || !report.bytes.isEmpty else { continue }
        try expectDecodable(report, "\(chosen)")
        made += 1
      } catch let error where error is UsageError || error is RenderError {
        #expect(!"\(error)".contains("--"))
      }
    }
    #expect(made >= 3)
  }

  private func expectDecodable(_ report: Report, _ mix: Comment) throws {
    let folder = try Folder()
    try folder.write(report.bytes, to: "file")
    let wanted = [report.size.width, report.size.height]
    switch report.format {
    case .gif:
      #expect(try DecodedGIF(report.bytes).frames.allSatisfy { [$0.width, $0.height] == wanted }, mix)
    case .png, .apng: #expect(try [Pixels(png: report.bytes)].map { [$0.width, $0.height] } == [wanted], mix)
    case .webp:
      #expect(try folder.tool("webpinfo file").text.contains("Canvas size \(wanted[0]) x \(wanted[1])"), mix)
    case .jpeg: #expect(try folder.frames(of: "file", width: wanted[0], height: wanted[1]).count == 1, mix)
    case .pdf: #expect(try folder.tool("pdftoppm -r 5 -l 1 file").errors.isEmpty, mix)
    case .html: #expect(try folder.text("file").contains("viewBox=\"0 0 \(wanted[0]) \(wanted[1])\""), mix)
    case .mp4, .webm:
      let even = wanted.map { $0 + $0 % 2 }
      #expect(try !folder.frames(of: "file", width: even[0], height: even[1]).isEmpty, mix)
    default: #expect(try Pixels(png: folder.tool("rsvg-convert file").output).width == wanted[0], mix)
    }
  }

  @Test(arguments: Easing.allCases, [0, Double.leastNonzeroMagnitude]) func aSlideOfNoLengthStillLands(
    easing: Easing, slide: Double
  ) throws {
    let clip = try Game(pgn: "1. e4 *").clip("easing=\(easing) slide=\(slide)")
    #expect(clip.sounds.map(\.time) == [1] && clip.progress(at: Moment(segment: 1, time: 1.02)) == 1)
  }
}

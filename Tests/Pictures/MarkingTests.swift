import PlainText
import Testing

@testable import ChessMedia

@Suite struct MarkingTests {
  @Test(arguments: [
    ("e4", "e4"), ("e4,d5", "e4 d5"), ("d4-e5", "d4 e4 d5 e5"), ("e4-d5,d4", "d4 e4 d5 e5"),
    ("H8-H6", "h6 h7 h8"),
  ])
  func squaresAreListsAndRectangles(text: String, squares: String) throws {
    #expect(
      try settings("fill=\(text)").content.markings.map(\.from.description).joined(separator: " ") == squares)
  }

  @Test(arguments: [
    ("green", Marking.Style.green), ("#00f", .color(0x0000FF)), ("Orange", .color(0xFFA500)),
    ("#ff000080", .color(0xFF0000, alpha: 0x80)),
  ])
  func aColourIsABrushANameOrDigits(text: String, style: Marking.Style) throws {
    #expect(try settings("fill=a1:\(text)").content.markings.map(\.style) == [style])
  }

  @Test(arguments: [
    "fill=e9", "fill=a1-b2-c3", "fill=", "fill=e4:grene", "line=a1a1", "symbol=e4", "symbol=e4:triangel",
    "outline=e4,", "heat-colors=red", "heat-range=5:5", "heat=1,2,3", "caption=" + "a".times(501),
  ])
  func aBadValueNamesItsOption(option: String) {
    let error = #expect(throws: UsageError.self) { try settings(option) }
    #expect(error?.description.contains(option.prefix { $0 != "=" }) == true)
  }

  @Test func aFillHasItsColourAndOpacity() throws {
    let image = try diagram(emptyFEN, "fill=a1:#c02080 fill=b1:#ff000080 fill=h1")
    #expect(try image.color("a1") == 0xC02080 && Pixels.distance(image.color("b1"), 0xE86868) <= 1)
    #expect(try Pixels.distance(image.color("h1"), 0x72A475) <= 1)
  }

  @Test func aFillLiesUnderItsPiece() throws {
    let fen = "8/8/8/8/3r4/8/8/8 w - - 0 1"
    let image = try diagram(fen, "fill=d4:#ff0000")
    #expect(try image.color("d4") == diagram(fen).color("d4") && image.color("d4", x: 1, y: 1) == 0xFF0000)
  }

  @Test func thinMarkingsKeepTheirExactColoursInAPalette() throws {
    // Each is within the palette's tolerance of a colour that it has anyway.
    let options = "\(greyLook) symbol=a4:dot:#0c0404 line=h3h6:#c8c8d8ff fill=b4:#a2a0a0"
    let game = try Game(pgn: "1. e4 *")
    let images = [
      try #require(DecodedGIF(game.animation(options)).frames.last),
      try Pixels(png: Subject(game).render(.thumbnail, options).bytes),
    ]
    for image in images {
      #expect(try ["a4", "h4", "b4"].map { try image.color($0) } == [0x0C0404, 0xC8C8D8, 0xA2A0A0])
    }
  }

  @Test func eachSymbolStaysOnItsSquare() throws {
    let images = try ["cross", "dot", "star", "frame", "A", "WWW"].map {
      try diagram(emptyFEN, "symbol=e4,b7:\($0):red")
    }
    #expect(try images.allSatisfy { try $0.squares(unlike: diagram()) == ["b7", "e4"] })
    #expect(Set(images.map(\.values)).count == images.count)
  }

  @Test func anOutlineGoesRoundItsRegionAndNoOther() throws {
    let image = try diagram(emptyFEN, "outline=b2-d4:#ff0000")
    #expect(try image.squares(unlike: diagram()) == ["b2", "b3", "b4", "c2", "c4", "d2", "d3", "d4"])
    #expect(try image.color("b3", x: 0) == 0xFF0000 && image.color("b3", x: 19) != 0xFF0000)
    #expect(
      try diagram(emptyFEN, "outline=b2-b4:#ff0000 outline=c2-d4:#ff0000").color("b3", x: 19) == 0xFF0000)
  }

  @Test(arguments: [("b1c3", "b1 b2 b3 c3"), ("g1e2", "e1 e2 f1 g1")])
  func aBentArrowTakesItsLongLegFirst(move: String, squares: String) throws {
    let image = try diagram(emptyFEN, "arrow=\(move) knight-arrows=bent")
    #expect(try image.squares(unlike: diagram()).joined(separator: " ") == squares)
  }

  @Test func aLineIsTheSameFromBothEnds() throws {
    let image = try diagram(emptyFEN, "line=a1h8:#ff0000ff")
    #expect(try image.difference(from: diagram(emptyFEN, "line=h8a1:#ff0000ff")).mean < 0.05)
    #expect(try image.color("d4", x: 9) == 0xFF0000)
  }

  @Test func marksCanBeFills() throws {
    let game = try Game(pgn: "{ [%csl Rd5] } *")
    #expect(try game.still("\(greyLook) mark-style=fill") == Game().still("\(greyLook) fill=d5:red"))
    #expect(try Subject(Game()).render(.still, "\(greyLook) mark-style=fill").notices.count == 1)
  }

  @Test func theLastMoveCanBeAnArrow() throws {
    let game = try Game(pgn: "1. e4 *")
    let plain = try game.still("\(greyLook) hide=last-move")
    #expect(
      try game.still("\(greyLook) hide=last-move show=last-move-arrow").squares(unlike: plain) == [
        "e2", "e3", "e4",
      ])
  }

  @Test func altTextTellsOfEveryKind() throws {
    let options = "fill=h1,a1 outline=b2-f6 line=a1h8 symbol=e6,g5:star symbol=c3:A mark=d4 caption=Look."
    let text = try Subject(position(emptyFEN)).render(.still, "\(greyLook) \(options)").plainAltText
    let expected =
      "Shaded: a1, h1. Outlined: b2 to f6. Line from a1 to h8. Marked with a star: e6, g5. Marked with “A”: c3. "
      + "Circle on d4. White to move. Look."
    #expect(text?.hasSuffix(expected) == true, "\(text ?? "")")
  }

  @Test func aFilesSymbolsAreReadAndWrittenAgain() throws {
    let game = try Game(
      pgn:
        "1. e4 { [%ctl GAd5,R12f5] [%draw disk,a1,blue] [%draw full,b1,#10203040] [%draw ?,c1] [%draw square,d1] } *"
    )
    let markings = game.mainLine.nodes[0].annotation.markings
    #expect(
      markings.map(\.kind) == [
        .symbol(.text("A")), .symbol(.text("12")), .symbol(.dot), .fill, .symbol(.text("?")), .symbol(.frame),
      ])
    #expect(try Set(Game(pgn: game.pgn).mainLine.nodes[0].annotation.markings) == Set(markings))
  }

  @Test func aCaptionStandsUnderABareBoard() throws {
    let image = try diagram(emptyFEN, "caption=Opposition")
    #expect(try image.width == 160 && image.height > 170 && image.values.starts(with: diagram().values))
    #expect(try Subject(Game()).painter("bare caption=<b>").picture(of: Frame(beat: 0)).words.contains("<b>"))
    let sheet = try Subject(Game()).render(.sheet, "size=64 caption=Opposition")
    #expect(try sheet.notices.count == 1 && sheet.bytes == Subject(Game()).render(.sheet, "size=64").bytes)
  }

  @Test(arguments: ["white", "black"]) func theTurnMarkerHasOnePlace(bottom: String) throws {
    for fen in [startFEN, "4k3/8/8/8/8/8/8/4K3 b - - 0 1"] {
      let plain = try diagram(fen, "orientation=\(bottom)")
      #expect(try diagram(fen, "orientation=\(bottom) show=turn").squares(unlike: plain) == ["h1"])
    }
  }

  @Test func aCardNamesTheSolverOnlyUntilTheAnswer() throws {
    let words = try Subject.puzzle().painter("preset=card").picture(of: Frame(beat: 2)).words
    #expect(words.contains("Solution") && !words.contains("White to move"))
  }

  @Test func aPuzzleKeepsItsWholeSolution() throws {
    let game = try Game(pgn: "1. f3 e5 2. g4 Qh4# *")
    let report = try Subject(game, puzzle: Subject.Puzzle()).render(.animation, "size=64 last=1")
    #expect(report.notices.map(\.option) == ["last"] && report.altText?.contains("1. f3") == true)
  }

  @Test func aSignStaysWithItsMoveInRightToLeftText() {
    #expect("אב Qh5+ גד e8=Q!?".isolated == "\u{2068}אב Qh5+\u{200E} גד e8=Q!?\u{200E}\u{2069}")
    #expect("אב e4 גד?".isolated == "\u{2068}אב e4 גד?\u{2069}")
  }

  @Test func aCardLeadsWithTheTask() throws {
    let picture = try Subject.puzzle().painter("preset=card").picture(of: Frame(beat: 1))
    let sizes = picture.layers.joined().flatMap(\.art.commands).reduce(into: [String: Double]()) {
      if case .text(let text, _) = $1 { $0[text.runs[0].string] = text.size }
    }
    #expect(sizes["White to move", default: 0] > 55 && sizes["Mate in 1", default: 0] > 50, "\(sizes)")
  }
}

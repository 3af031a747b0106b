import PlainText
import Testing

@testable import ChessMedia

@Suite struct HeatMapTests {
  private static func grid(_ separator: String, _ cell: (Int) -> String = String.init) -> [String] {
    (0..<8).reversed().map { rank in (0..<8).map { cell(rank * 8 + $0) }.joined(separator: separator) }
  }

  private static let tables: [[String]] = [
    grid(","), grid(";"), grid("\t"), grid("   "), grid(",") { "\"\($0)\"" }, grid(";") { "\($0),0" },
    grid(" ") { "\($0).0e+00" }, grid(",") { "\($0)%" }, ["\u{FEFF}sep=;"] + grid(";") + [";;;;;;;"],
    ["Captures,,", ""] + grid(","),
    [",a,b,c,d,e,f,g,h"] + zip(1...8, grid(",").reversed()).map { "\($0),\($1)" },
    [",0,1,2,3,4,5,6,7"] + zip(0..., grid(",")).map { "\($0),\($1)" },
    ["rank,a,b,c,d,e,f,g,h,Grand Total"] + zip(1...8, grid(",").reversed()).map { "\($0),\($1),9" } + [
      "Grand Total,1"
    ],
    ["square,value"] + Square.allCases.map { "\($0),\($0.index)" },
    Square.allCases.map { "\($0.index)\t\($0.description.uppercased())" },
    [",square,n"] + Square.allCases.map { "7,\($0),\($0.index)" },
  ]

  @Test(arguments: tables.indices) func everyTableGivesTheSameValues(index: Int) throws {
    let map = try HeatMap(text: Self.tables[index].joined(separator: index % 2 == 0 ? "\r\n" : "\n"))
    #expect(Square.allCases.allSatisfy { map[$0] == Double($0.index) })
  }

  @Test(arguments: [
    ("e4,\"1,234\"\nd4,7", 1234), ("e4;1.234,5\nd4;7", 1234.5), ("e4;1,234\nd4;7", 1.234),
    ("e4,\"0,125\"\nd4,7", 0.125),
    ("e4,−3\nd4,NaN", -3), ("e4;1 234\nd4;7", 1234),
  ])
  func numbersAreReadAsTheirCountryWritesThem(text: String, value: Double) throws {
    #expect(try HeatMap(text: text)[square("e4")] == value)
  }

  @Test(arguments: [
    ("1,2,3\n4,5,6", 1, "3 cells"), ("e4,1\nd5,many", 2, "not a number"), ("e4,1\n\ne4,2", 3, "already"),
    ("e4,1\nz9,2", 2, "not a square"), ("e4\t7\nd4\t1,234", 2, "thousands"), ("e4,\nd4,", 1, "no square"),
    ("", 1, "0 of the eight"), ((grid(",") + grid(",")).joined(separator: "\n"), 9, "ninth"),
  ])
  func aBadTableIsNamedWithItsLine(text: String, line: Int, reason: String) {
    let fault = #expect(throws: Diagnostic.self) { try HeatMap(text: text) }
    #expect(fault?.line == line && fault?.reason.contains(reason) == true, "\(fault as Any)")
  }

  @Test func theUsualScaleGrowsDarkerAndKeepsItsColoursInAGIF() throws {
    let options = "\(greyLook) heat=\(Self.grid(",").joined(separator: "\n"))"
    let game = try Game(start: position(emptyFEN))
    let colors = try Square.allCases.map { [image = try game.still(options)] in
      try image.color($0.description)
    }
    #expect(zip(colors, colors.dropFirst()).allSatisfy { Color($0).luma > Color($1).luma })
    let frame = try DecodedGIF(game.animation(options)).frames[0]
    #expect(try Square.allCases.map { try frame.color($0.description) } == colors)
  }

  @Test func aRangeSetsTheEndsAndOtherSquaresStayPlain() throws {
    let options = "heat=e4,731\nd5,-12.5\nc3,50 heat-colors=#000,#fff heat-range=0:100"
    let image = try diagram(emptyFEN, options)
    #expect(try ["d5", "c3", "e4"].map { try image.color($0) } == [0, 0x808080, 0xFFFFFF])
    #expect(try image.squares(unlike: diagram()) == ["c3", "d5", "e4"])
    let words = try Subject(Game()).painter(options + " show=values").picture(of: Frame(beat: 0)).words
    #expect(["≤ 0", "≥ 100", "731", "-12.5"].allSatisfy(words.contains), "\(words)")
  }

  @Test func aPrintedMapIsGreyAndCanHaveItsLegend() throws {
    let options = "size=160 preset=diagram heat=e4,9\nd4,1"
    let (bare, explained) = (try Game().still(options), try Game().still(options + " show=legend"))
    #expect(try bare.height == 160 && explained.height > 160 && bare.color("e4") == 0x505050)
  }

  @Test(arguments: [(0, "0"), (12345.6, "12346"), (0.12345, "0.123"), (-99.99, "-100"), (2.5e-7, "2.5e-07")])
  func aFigureIsShort(value: Double, text: String) {
    #expect(String(figure: value) == text)
  }
}

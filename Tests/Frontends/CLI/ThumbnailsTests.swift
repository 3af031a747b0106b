import Foundation
import TestSupport
import Testing

@Suite struct ThumbnailsTests {
  private static let header = "PuzzleId,FEN,Moves,Rating,Themes\n"
  private let space: Workspace

  /// Fool's mate, with the pawn on f3 or f4.
  private static func row(_ id: String, _ number: Int) -> String {
    let fen = ["5P2/PPPPP1PP", "8/PPPPP1PP"][number % 2]
    let fourth = number % 2 == 0 ? "8" : "5P2"
    return "\(id),rnbqkbnr/pppp1ppp/4p3/8/\(fourth)/\(fen)/RNBQKBNR w KQkq - 0 2,g2g4 d8h4,\(1000 + number),"
      + (number % 2 == 0 ? "mateIn1 opening\n" : "mateIn1\n")
  }

  init() throws {
    space = try Workspace()
    // More rows than a thread takes at a time, and the last ids repeat the first.
    try space.folder.write(Self.header + (1...70).map { Self.row("p\($0 % 65)", $0) }.joined(), to: "p.csv")
  }

  @Test func jobsShardsAndTarAllGiveTheSameFiles() throws {
    try space.draw("thumbnails p.csv -o whole --jobs 1")
    let whole = try space.contents(of: "whole")
    #expect(whole.count == 70 && whole["p1-66.png"] == whole["p2.png"] && whole["p1.png"] != whole["p2.png"])
    for shard in 1...3 {
      try space.draw("thumbnails p.csv -o shards --shard \(shard)/3 --jobs 3")
      #expect(try space.folder.names(in: "shards").count == [24, 47, 70][shard - 1])
    }
    #expect(try space.contents(of: "shards") == whole)
    try space.draw("thumbnails p.csv -o a.tar --jobs 1")
    #expect(try space.draw("thumbnails p.csv -o - --jobs 3").output == space.folder.bytes("a.tar"))
    #expect(try space.shell("mkdir unpacked && tar xf a.tar -C unpacked").status == 0)
    #expect(try space.contents(of: "unpacked") == whole)
  }

  @Test func theSolverIsAtTheBottom() throws {
    let tars = try ["auto", "black", "white"].map {
      try space.draw("thumbnails p.csv --limit 1 --orientation \($0) -o -").output
    }
    #expect(tars[0] == tars[1] && tars[0] != tars[2])
  }

  @Test func tarKeepsLongNames() throws {
    let id = String(repeating: "x", count: 150)
    try space.folder.write(Self.header + Self.row(id, 1) + Self.row("", 2), to: "long.csv")
    try space.draw("thumbnails long.csv -o a.tar")
    #expect(try space.shell("tar tf a.tar").text == "\(id).png\n2.png\n")
  }

  @Test func aShardWithoutItemsIsAnEmptyArchive() throws {
    try space.draw("thumbnails p.csv --shard 99/99 -o a.tar")
    let listing = try space.shell("tar tf a.tar")
    #expect(listing.status == 0 && listing.text.isEmpty)
  }

  @Test func filtersAndNames() throws {
    try space.draw(
      "thumbnails p.csv --rating 1011-1030 --puzzle-theme opening --limit 2 --name {n}-{id} -o out")
    #expect(try space.folder.names(in: "out") == ["12-p12.png", "14-p14.png"])
  }

  @Test func aBadRowIsReportedAndTheRestAreMade() throws {
    let bad = Self.row("bad", 2).replacing("g2g4", with: "g2g5")
    try space.folder.write(Self.header + Self.row("a", 1) + bad + Self.row("c", 3), to: "bad.csv")
    let errors = try space.draw("thumbnails bad.csv -o out", status: 1).errors
    #expect(errors.hasPrefix("bad.csv:3:") && errors.contains("puzzle bad") && errors.contains("1 failed"))
    #expect(try space.folder.names(in: "out") == ["a.png", "c.png"])
  }

  @Test func resumingMakesOnlyWhatIsMissingAndSweepsUp() throws {
    try space.folder.write("kept", to: "out/p2.png")
    // No process has this id: it is above the highest that Linux and macOS give out.
    _ = try space.shell("touch -t 202001010000 out/.pgn2gif-99999999-x-1")
    let errors = try space.draw("thumbnails p.csv --limit 3 --skip-existing -o out").errors
    #expect(errors.contains("made 2 thumbnails") && errors.contains("1 there already"))
    #expect(try space.folder.names(in: "out") == ["p1.png", "p2.png", "p3.png"])
    #expect(try space.folder.text("out/p2.png") == "kept")
  }

  @Test func gamesAndPositionsAreNamedByNumberOrEPDID() throws {
    try space.folder.write(
      "4k3/8/8/8/8/8/8/R3K3 w - - id \"WAC.001\";\n4k3/8/8/8/8/8/8/Q3K3 w - -\n", to: "a.epd")
    try space.draw("thumbnails a.epd -o positions")
    try space.draw("thumbnails games.pgn -o games")
    #expect(try space.folder.names(in: "positions") == ["2.png", "WAC.001.png"])
    #expect(try space.folder.names(in: "games") == ["1.png", "2.png", "3.png"])
  }

  @Test func contactSheetsAreAllOneSize() throws {
    try space.draw("thumbnails p.csv --limit 7 --sheet 3x2 -o out")
    let sheets = try space.contents(of: "out")
    #expect(sheets.keys.sorted() == ["sheet-1.png", "sheet-2.png"])
    #expect(Set(sheets.values.map { $0[16..<24] }).count == 1)
  }

  @Test func aWorksheetKeepsItsSolutionsForTheLastPage() throws {
    try space.draw("thumbnails p.csv --limit 3 --sheet 1x2 --title Mates -o a.pdf")
    let pages = try space.shell("pdftotext a.pdf -").text.split(separator: "\u{C}")
    try #require(pages.count == 3)
    #expect(pages[0].contains("Mates") && pages[2].contains("p3") && pages[1].contains("Black to move"))
    #expect(pages.map { $0.ranges(of: "Qh4#").count } == [0, 0, 3])
  }

  @Test(arguments: ["out", "a.pdf"]) func sheetsKeepToALimitOnBytes(output: String) throws {
    let finished = try space.draw(
      "thumbnails p.csv --limit 2 --sheet 2x1 --max-bytes 500 -o \(output)", status: 1)
    #expect(finished.errors.contains("does not fit into 500 bytes"))
    #expect(try space.shell("find . -name '*.png' -o -name '*.pdf' -o -name '.pgn2gif*'").text == "")
  }

  @Test func aSolutionIsFoundByNumberOrID() throws {
    #expect(
      try space.draw("p.csv --game 9 --bare -o -").output == space.draw("p.csv --game p9 --bare -o -").output)
  }
}

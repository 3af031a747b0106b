import TestSupport
import Testing

@testable import BoardArt
@testable import ChessMedia

/// Sheets that find their own grid.
@Suite struct AutoSheetTests {
  private func sheet(of count: Int, _ options: String) throws -> Sheet? {
    try RenderRequest(.sheet, settings: settings("sheet=auto " + options)).sheet?
      .fitted(toBoards: count, captionLines: 2, hasHeading: false)
  }

  @Test(arguments: [
    (1, "", 1), (4, "", 2), (5, "", 3), (9, "", 3), (7, "canvas=1600x900", 4), (6, "canvas=1080x1920", 2),
    (3, "canvas=2000x300", 3), (64, "canvas=1920x1080", 13),
  ])
  func theGridFollowsTheCanvas(count: Int, options: String, columns: Int) throws {
    #expect(try sheet(of: count, options)?.columns == columns)
  }

  @Test func boardsKeepAGivenSizeAndAreElseLargerTheFewerTheyAre() throws {
    #expect(try [1, 64].map { try sheet(of: $0, "")?.boardSize } == [720, 256])
    #expect(try sheet(of: 5, "size=100")?.boardSize == 100)
    #expect(try sheet(of: 5, "size=100 canvas=900x900")?.boardSize == 100)
    #expect(try sheet(of: 64, "canvas=100x100") == nil)
  }

  @Test func gamesOfOneRoundHaveItsTitle() throws {
    func title(_ rounds: [String], _ events: [String] = ["Open", "Open"]) throws -> String? {
      try zip(rounds, events).map { try Game(pgn: "[Event \"\($1)\"] [Round \"\($0)\"] *").tags }
        .sharedTitle(in: Language.english.words)
    }
    #expect(try title(["3.1", "3.2"]) == "Open · Round 3" && title(["1", "2"]) == "Open")
    #expect(try title(["1", "1"], ["Open", "Cup"]) == nil)
  }

  @Test func oneFileTakesUpTo64AndAFolderAll() throws {
    let space = try Workspace()
    try space.folder.write(String(repeating: Workspace.game, count: 65), to: "many.pgn")
    #expect(
      try space.draw("thumbnails many.pgn --sheet auto -o a.png", status: 2).errors.contains("--limit 64"))
    try space.draw("thumbnails many.pgn --sheet auto -o out/")
    let widths = try ["out/sheet-1.png", "out/sheet-2.png"].map {
      try Pixels(png: space.folder.bytes($0)).width
    }
    #expect(widths[0] > 8 * 64 && widths[1] < 2 * 64)
  }

  @Test(arguments: ["thumbnails many.pgn", "position long.pgn --ply all"]) func onPaperAllAreOnOnePage(
    line: String
  )
    throws
  {
    let space = try Workspace()
    try space.folder.write(String(repeating: Workspace.game, count: 13), to: "many.pgn")
    try space.folder.write(Game(seed: 1, plies: 20).pgn, to: "long.pgn")
    #expect(try space.run(line + " --sheet auto -o a.pdf").status == 0)
    #expect(try space.folder.tool("pdftotext a.pdf -").text.count { $0 == "\u{C}" } == 1)
  }
}

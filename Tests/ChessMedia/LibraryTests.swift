import ChessMedia
import Foundation
import TestSupport
import Testing

/// The front door as a program sees it.
@Suite struct LibraryTests {
  private let folder: Folder

  init() throws { folder = try Folder() }

  @Test func everySinkGetsTheSameBytesAndTheReportCountsThem() throws {
    let request = try RenderRequest(.animation, settings: settings("size=64 slide=0"))
    let subject = Subject(try Game.short())
    let report = try Renderer().render(request, of: subject)
    var streamed: [UInt8] = []
    try Renderer().render(request, of: subject, to: .stream { streamed += $0 })
    let filed = try Renderer().render(request, of: subject, to: .file(folder["a/b.gif"]))
    #expect(try streamed == report.bytes && folder.bytes("a/b.gif") == report.bytes)
    #expect(filed.bytes.isEmpty && filed.byteCount == report.bytes.count && filed.fileCount == 1)
    #expect(filed.size == Look.Size(width: 64, height: 80) && filed.format == .gif)
  }

  @Test func manyFilesNeedANumberedPath() throws {
    let request = try RenderRequest(.stills, settings: settings("size=64 moves=2"))
    let subject = Subject(try Game.short())
    #expect(throws: UsageError.self) {
      try Renderer().render(request, of: subject, to: .file(folder["a.png"]))
    }
    let report = try Renderer().render(request, of: subject, to: .file(folder["%02d.png"]))
    #expect(
      try folder.names() == ["02.png", "03.png", "04.png"] && report.altText?.count { $0 == "\n" } == 3)
  }

  @Test func lenienceNeedsAKnownStartAndGivesAWarning() throws {
    let reader = try SubjectReader(.text("1. e4 zz 1-0 [FEN \"8/8\"] *"))
    let faulty = try #require(try reader.next())
    #expect(throws: Diagnostic.self) { try faulty.render(.still, "size=64") }
    let report = try faulty.render(.still, "size=64 lenient")
    #expect(report.notices.map(\.diagnostic?.reason) == ["zz is not a move"] && report.game?.result == nil)
    #expect(throws: Diagnostic.self) { try reader.next()?.render(.still, "size=64 lenient") }
  }

  @Test func packedBytesAreReadLikeAFile() throws {
    let packed = try folder.run("gzip", [], input: Array("1. d4 d5 *".utf8)).output
    #expect(try SubjectReader(.bytes(packed)).next()?.game.mainLine.nodes.count == 2)
  }

  @Test func aWorksheetHasItsPuzzlesThenTheirSolutions() throws {
    let request = try RenderRequest(.sheet, settings: settings("format=pdf title=Forks"))
    try Renderer().render(request, of: [Subject.puzzle(), Subject(Position())], to: .file(folder["a.pdf"]))
    let pages = try folder.tool("pdftotext a.pdf -").text.split(separator: "\u{C}")
    #expect(
      pages.count == 2 && pages[0].contains("Forks") && pages[1].contains("001KR")
        && !pages[0].contains("Rf8"))
    #expect(pages.last?.contains("Rf8#") == true)
  }

  @Test func pagesOfDiagramsShowCommentsWhenAsked() throws {
    let long = String(repeating: "and so on ", count: 200)
    for (comment, isCut) in [("Best by test.", false), ("Best by test. " + long, true)] {
      let report = try Subject(Game(pgn: "1. e4 { \(comment) } e5 *")).render(
        .still, "format=pdf ply=all show=comments")
      try folder.write(report.bytes, to: "a.pdf")
      #expect(try folder.tool("pdftotext a.pdf -").text.contains("Best by test."))
      #expect(
        report.notices.map { $0.description.hasPrefix("long comments are cut") } == (isCut ? [true] : []))
    }
  }

  @Test func aContactSheetFillsItsCanvasAndHoldsOnlySoMany() throws {
    let request = try RenderRequest(.sheet, settings: settings("sheet=2x1 canvas=300x200 title=Round"))
    let two = [Subject(Position()), try Subject.puzzle()]
    let image = try Pixels(png: Renderer().render(request, of: two).bytes)
    #expect(image.width == 300 && image.height == 200 && image[0, 0] == 0x262421)
    #expect(throws: UsageError.self) { try Renderer().render(request, of: two + two) }
    #expect(throws: UsageError.self) { try Renderer().render(RenderRequest(.still), of: two) }
  }

  @Test func aBatchTellsOfEachItemInOrderAndGoesOnAfterAFault() throws {
    var batch = Batch(
      .thumbnail, of: [.file(fixture("Reading/puzzles.csv")), .file(folder["none"])], output: folder["out"])
    batch.settings.size = 64
    batch.settings.content.orientation = .player("blakc")
    batch.namePattern = "{n}"
    var paths: [String?] = []
    var notices: [String] = []
    let tally = try batch.run(onNotice: { notices.append($0.description) }, onItem: { paths.append($0.path) })
    #expect(tally.made == 3 && tally.failed == 1)
    #expect(paths == [folder["out/1.png"], folder["out/2.png"], folder["out/3.png"], nil])
    #expect(notices.count == 2 && notices[1].hasPrefix(#"the same for 2 more: "orientation=blakc""#))
  }

  @Test func aPlayerWhomAGameLacksIsRefused() throws {
    #expect(throws: UsageError.self) { try Game.short().image("size=64 orientation=Tal") }
  }

  @Test func aPresetsVideoIsNotForAStill() throws {
    #expect(try RenderRequest(.still, settings: settings("preset=reel")).format == .png)
    #expect(try RenderRequest(.still, settings: settings("format=mp4")).format == .mp4)
    #expect(try RenderRequest(.book, settings: settings("preset=card")).format == .pdf)
  }

  @Test func aSinkRemovesTheTailOfItsSeries() throws {
    for pgn in ["1. e4 e5 2. Nf3 *", "1. e4 *"] {
      let request = try RenderRequest(.stills, settings: settings("size=64"))
      try Renderer().render(request, of: Subject(Game(pgn: pgn)), to: .file(folder["%d.png"]))
    }
    #expect(try folder.names() == ["0.png", "1.png"])
  }
}

import TestSupport
import Testing

@testable import ChessMedia

/// Worksheets for a class, as a PDF reader sees them.
@Suite struct WorksheetTests {
  private let folder: Folder

  init() throws { folder = try Folder() }

  private func pages(_ options: String, of subjects: [Subject]) throws -> [String] {
    let request = try RenderRequest(.sheet, settings: settings("format=pdf " + options))
    #expect(try Renderer().render(request, of: subjects, to: .file(folder["a.pdf"])).notices.isEmpty)
    return try folder.tool("pdftotext -raw a.pdf -").text.split(separator: "\u{C}").map {
      $0.split(separator: "\n").joined(separator: " ")
    }
  }

  private func pages(_ options: String = "", count: Int = 1) throws -> [String] {
    try pages(options, of: Array(repeating: Subject.puzzle(), count: count))
  }

  @Test(arguments: Language.allCases) func theTaskHeadsAPuzzleAndItsIDItsSolution(language: Language) throws {
    let words = language.words
    let pages = try pages("language=\(language.rawValue)")
    #expect(pages[0].hasPrefix("1. \(words.mate(in: 1)) \(words.toMove[.white])"))
    #expect(!pages[0].contains("001KR") && !pages[0].contains("588"))
    #expect(pages[1].contains("1. \(words.puzzle("001KR")) · \(words.rating(588))"))
  }

  @Test func aPuzzleFromAGameHasItsPlayersWithTheSolution() throws {
    let game = try Game(
      pgn: "[White \"Anna\"] [Black \"Ben\"] [FEN \"7k/8/8/8/8/8/r7/1K6 w - - 0 1\"] 1. Kxa2 *")
    let pages = try pages("as-puzzles", of: [Subject(game)])
    #expect(
      pages[0].hasPrefix("1. Find the best move") && pages.map { $0.contains("Anna") } == [false, true])
  }

  @Test func aPositionAfterTheAnswerHasNoTask() throws {
    #expect(try !pages("ply=last")[0].contains("Mate in"))
  }

  @Test func eachPageWithAnswerLinesAsksForAName() throws {
    #expect(try pages("answer-lines=2", count: 7).map { $0.hasPrefix("Name") } == [true, true, false])
    #expect(try !pages()[0].contains("Name"))
  }

  @Test(arguments: ["sheet=1x1 title=T paper=letter", "sheet=2x3", "sheet=3x4", "sheet=24x24"])
  func manyLinesTakeMorePagesAndCutNothing(options: String) throws {
    let text = try pages("answer-lines=10 solutions=none " + options, count: 12).joined()
    #expect(text.ranges(of: "Mate in").count == 12)
  }

  @Test func solutionsAreTextDiagramsOrLeftOut() throws {
    #expect(try pages("solutions=none").count == 1)
    for kind in ["text", "diagrams"] {
      #expect(try pages("solutions=\(kind)")[1].contains("29.Rf8#"))
      let page = try Pixels(png: folder.tool("pdftoppm -png -r 40 -f 2 a.pdf").output)
      // The light squares.
      let hasBoard = (0..<page.height).contains { y in
        (0..<page.width).contains { page[$0, y] & 0xFFFFFF == 0xF0D9B5 }
      }
      #expect(hasBoard == (kind == "diagrams"))
    }
  }

  @Test func typeGrowsWithASmallerGrid() throws {
    let heights = try ["3x4", "2x3", "2x2", "1x1"].map { grid in
      _ = try pages("sheet=\(grid)")
      let lines = try folder.tool("pdftotext -bbox -l 1 a.pdf -").text.split(separator: "\n")
      let box = try #require(lines.first { $0.contains(">Mate<") }).split(separator: "\"").compactMap {
        Double($0)
      }
      return box[3] - box[1]
    }
    #expect(zip(heights, heights.dropFirst()).allSatisfy { $0 < $1 })
  }
}

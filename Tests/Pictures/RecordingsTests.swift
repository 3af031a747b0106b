import Drawing
import Foundation
import TestSupport
import Testing

@testable import CairoRenderer
@testable import ChessMedia

/// What a PDF stores once looks as if it were drawn each time, and stand-ins leave the bytes as they are.
@Suite struct RecordingsTests {
  private func pdf(of pages: [[Picture]], usesStandIns: Bool) throws -> [UInt8] {
    var bytes: [UInt8] = []
    try CairoRenderer().writePDF(metadata: Metadata(title: "Test")) {
      bytes += $0
    } pages: { document in
      document.usesStandIns = usesStandIns
      for pictures in pages {
        try document.addPage(size: Point(600, 400)) {
          for (index, picture) in pictures.enumerated() {
            try document.draw(picture, at: Point(Double(index) * 290.5, 10), scale: 0.7 / Double(index + 1))
          }
        }
      }
    }
    return bytes
  }

  private func expectTheSameFile(_ pages: [[Picture]]) throws {
    #expect(try pdf(of: pages, usesStandIns: true) == pdf(of: pages, usesStandIns: false))
  }

  private func pictures(_ options: String, over artwork: Artwork? = nil) throws -> [Picture] {
    let story = try Game(pgn: "1. e4 f5 {[%csl Ge4] [%cal Re4f5]} 2. Qh5+ $1 *").story(options)
    var look = try settings(options).look
    look.branding.background = artwork.map { .image($0) }
    let painter = BoardPainter(story, look: look, typesetter: CairoRenderer(), cache: LookArtCache())
    return (0...3).map { painter.picture(of: Frame(beat: $0)) }
  }

  @Test(arguments: PieceSet.all.map { "pieces=" + $0.name } + Theme.all.map { "theme=" + $0.name })
  func everyLookIsWrittenAsWithoutThem(look: String) throws {
    let pictures = try pictures("size=256 show=border " + look)
    try expectTheSameFile([[pictures[0]], [pictures[1], pictures[3]], [pictures[3], pictures[2]]])
  }

  @Test(arguments: Theme.all.map(\.name)) func storedSquaresLookLikeDrawnOnes(theme: String) throws {
    let picture = try pictures("size=224 bare theme=" + theme)[3]
    let cairo = CairoRenderer()
    let proof = try cairo.proof(ofPage: 1) { try $0.addPage(picture, scale: 1 / 1.75) }
    #expect(try Pixels(png: proof.png).difference(from: Pixels(cairo.rasterize(picture))).mean < 0.5)
  }

  /// The texture of the squares is painted in one object, so each further diagram paints only that and its pieces.
  @Test func theSquaresAreStoredOnce() throws {
    let diagram = try pictures("size=256 bare theme=print")[0]
    let text = String(
      decoding: try pdf(of: [[diagram], [diagram], [diagram]], usesStandIns: true), as: UTF8.self)
    #expect(text.matches(of: /\/x\d+ \d+ 0 R/).count == 32 + 3 * 33)
  }

  /// Cairo makes pixels of a filter, and of all that lies on it.
  @Test func aPictureThatTurnsIntoPixelsStoresNoArtForLaterPages() throws {
    let svg = """
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><filter id="f"><feGaussianBlur stdDeviation="1"/>
      </filter><circle cx="4" cy="4" r="3" fill="red" filter="url(#f)" style="mix-blend-mode:difference"/></svg>
      """
    let folder = try Folder()
    let plain = try pictures("size=256")
    let marked = try pictures("size=256", over: Artwork(contentsOfFile: folder.write(svg, to: "a.svg")))
    try expectTheSameFile([[marked[0]], [plain[1]], [marked[2], plain[3]], [plain[2]]])
  }
}

import Export
import TestSupport
import Testing

@testable import ChessMedia

@Suite struct JPEGTests {
  @Test func itDecodesToTheColoursOfThePNG() throws {
    let folder = try Folder()
    try folder.write(Game.short().image("size=160 bare format=jpeg"), to: "a.jpg")
    let decoded = try Pixels(
      png: folder.tool("ffmpeg -v error -i a.jpg -pix_fmt rgb24 -c:v png -f image2pipe -").output)
    let exact = try Game.short().still("size=160 bare")
    try #require([decoded.width, decoded.height] == [160, 160])
    for (x, shift) in [(30, 0), (30, 8), (30, 16), (50, 0), (50, 16)] {
      #expect(abs(Int(decoded[x, 90] >> shift & 0xFF) - Int(exact[x, 90] >> shift & 0xFF)) < 6)
    }
  }

  @Test func qualityAndALimitSaveBytes() throws {
    let subject = Subject(try Game.short())
    let full = try subject.render(.still, "size=256 format=jpeg").byteCount
    #expect(try subject.render(.still, "size=256 format=jpeg quality=0").byteCount < full / 2)
    let fitted = try subject.render(.still, "size=256 format=jpeg max-bytes=\(full * 9 / 10)")
    #expect((full * 8 / 10...full * 9 / 10).contains(fitted.byteCount) && fitted.size.width == 256)
  }

  @Test func itsCommentHasTheMetadataAndAMarkThatAnEditLoses() throws {
    let folder = try Folder()
    let bytes = try Game.short().image("size=128 format=jpeg")
    #expect(bytes.firstRange(of: "White Player – Чёрные".utf8) != nil)
    try folder.write(bytes, to: "ours.jpg")
    try folder.write(Array(bytes.dropLast(9)), to: "edited.jpg")
    try folder.write(Array(bytes.prefix(23)), to: "cut.jpg")
    #expect(
      ["ours", "edited", "cut"].map { MakersMark.isOn(file: folder[$0 + ".jpg"]) } == [true, false, false])
  }

  @Test(arguments: [
    ("position game.pgn -o a.JPEG", "a.JPEG"), ("game.pgn -o a.jpg", "a.jpg"),
    ("thumbnails games.pgn --format jpeg -o out/", "out/3.jpg"),
    ("thumbnails games.pgn --format jpeg --name {n}.jpeg -o out/", "out/3.jpeg"),
    ("thumbnails games.pgn --sheet auto --quality 50 -o a.jpeg", "a.jpeg"),
    ("book game.pgn --diagrams 1 --format jpeg --quality 50 -o a.md", "a-diagrams/001.jpg"),
  ])
  func everyKindOfStillCanBeOne(line: String, file: String) throws {
    let space = try Workspace()
    #expect(try !space.draw(line).errors.contains("does nothing"))
    #expect(try space.folder.bytes(file).starts(with: [0xFF, 0xD8, 0xFF]))
  }
}

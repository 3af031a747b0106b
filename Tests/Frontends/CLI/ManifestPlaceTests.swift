import JSON
import TestSupport
import Testing

/// A manifest's move, comment and board.
@Suite struct ManifestPlaceTests {
  private let space: Workspace

  init() throws {
    space = try Workspace()
    try space.folder.write("[White \"A\"] 1. e4! {=Best.} e5 (1... c5 {Sharp.}) 2. Nf3 *", to: "notes.pgn")
  }

  private func rows(_ line: String) throws -> [JSON] {
    let finished = try space.run(line + " --manifest -")
    try #require(finished.status == 0, "\(finished.errors)")
    return try finished.text.split(separator: "\n").map { try JSON(parsing: Array($0.utf8)) }
  }

  @Test func eachPlyHasItsOwnAlsoWhenItIsSkipped() throws {
    let line = "position notes.pgn --ply all --size 64 --language de -o out/ --skip-existing"
    let made = try rows(line)
    #expect(made.map { $0["move"]?.string } == [nil, "1.e4", "1...e5", "2.Nf3"])
    #expect(made.map { $0["comment"]?.string } == [nil, "=Best.", nil, nil])
    #expect(try rows(line) == made)
  }

  @Test func aSideLineAndAnAnimationsStartHaveTheirs() throws {
    let side = try rows("position notes.pgn --at 1...c5 --size 64 -o a.png")[0]
    #expect(side["move"]?.string == "1...c5" && side["comment"]?.string == "Sharp.")
    #expect(try rows("notes.pgn --from 2. --size 64 -o a.gif")[0]["move"]?.string == "1...e5")
  }

  @Test func aCommentThatTellsTheAnswerIsLeftOut() throws {
    try space.folder.write("[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\"] {Ra8 mates.} 1. Ra8# *", to: "p.pgn")
    #expect(try rows("thumbnails p.pgn --as-puzzles -o out/")[0]["comment"] == nil)
    #expect(try rows("thumbnails p.pgn --ply 0 -o out/")[0]["comment"]?.string == "Ra8 mates.")
  }

  @Test(arguments: ["", " --max-bytes 3K", " --canvas 500x300"]) func theBoardIsWhereItsSquaresAre(
    more: String
  )
    throws
  {
    let line = "position notes.pgn --ply all --show border --hide coordinates,last-move --pieces tiny -o out/"
    for row in try rows(line + (more.contains("canvas") ? "" : " --size 400") + more) {
      let box = try #require(row["board"]?.elements).compactMap { Int($0.text) }
      let image = try Pixels(png: space.folder.bytes(#require(row["file"]?.string)))
      #expect(row["width"] == JSON(image.width) && (box[2] == 400) == more.isEmpty)
      // The ends of the third rank differ from the border, and from each other.
      let y = box[1] + box[3] * 11 / 16
      let seen = [box[0] - 1, box[0], box[0] + box[2] - 1, box[0] + box[2]].map { image[$0, y] }
      #expect(seen[0] == seen[3] && Set(seen).count == 3)
    }
  }

  @Test func aTableHasThemLast() throws {
    try space.draw("thumbnails notes.pgn --ply 1 -o out/ --manifest rows.csv")
    let lines = try space.folder.text("rows.csv").split(separator: "\r\n")
    #expect(lines[0].hasSuffix("bytes,move,comment,board") && lines[1].hasSuffix(",1.e4,'=Best.,0 0 64 64"))
  }
}

import Foundation
import TestSupport
import Testing

/// Which files a run makes.
@Suite struct DestinationTests {
  private let space: Workspace

  init() throws { space = try Workspace() }

  @Test(arguments: [
    ("game.pgn", "game.gif", "GIF89a"), ("position game.pgn", "game.png", "PNG"),
    ("game.pgn --format webp", "game.webp", "WEBP"), ("game.pgn -o a/b/c.APNG", "a/b/c.APNG", "acTL"),
    ("game.pgn -o a.dat --format=pdf", "a.dat", "%PDF"),
    ("game.pgn --preset story --canvas 64x96 -o a.svg", "a.svg", "<svg"),
    ("game.pgn --format animated-svg", "game.svg", "<svg"),
    ("game.pgn --format animated-svg -o out/", "out/1.svg", "<svg"),
    ("thumbnails game.pgn --format animated-svg -o out/", "out/1.svg", "<svg"),
    ("game.pgn -o out/", "out/1.gif", "GIF89a"), ("games.pgn --game 2 -o g%02d.gif", "g02.gif", "GIF89a"),
    ("game.pgn -o first%20draft/a.gif", "first%20draft/a.gif", "GIF89a"),
  ])
  func theNameAndTheFormatFollowFromEachOther(line: String, name: String, signature: String) throws {
    #expect(try space.draw(line + " --bare --slide 0").output.isEmpty)
    #expect(try space.folder.text(name).prefix(200).contains(signature))
    #expect(try space.made().count == 1)
  }

  @Test func anSVGMovesOnlyIfItsFormatIsNamed() throws {
    try space.folder.write(
      #"{"version": 1, "id": "c", "pgn": "game.pgn", "options": {"format": "animated-svg"}}"#, to: "c.json")
    for line in ["game.pgn -o a.svg", "game.pgn -o b.svg --format animated-svg", "scenario c.json"] {
      try space.draw(line)
    }
    let moves = try ["a.svg", "b.svg", "c.svg"].map { try space.folder.text($0).contains("@keyframes") }
    #expect(moves == [false, true, true])
    #expect(try space.draw("game.pgn -o a.animated-svg", status: 2).errors.contains("svg, pdf, html;"))
  }

  @Test func pipesCarryTheSameBytesAsFiles() throws {
    try space.draw("game.pgn")
    let piped = try space.shell("gzip -c game.pgn | \"$0\" - --size 64 -o - | cat")
    #expect(try piped.output == space.folder.bytes("game.gif") && piped.errors.isEmpty)
  }

  @Test func aSequenceHasAConstantRateAndRestsOnTheStills() throws {
    try space.draw("game.pgn --bare --fps 4 --hold 0.5 -o frames/%04d.png")
    try space.draw("position game.pgn --bare --ply all -o plies/")
    let (frames, plies) = (try space.contents(of: "frames"), try space.contents(of: "plies"))
    #expect(frames.keys.sorted() == (0..<14).map { String(format: "%04d.png", $0) })
    #expect(plies.keys.sorted() == ["0.png", "1.png", "2.png", "3.png"])
    #expect(frames["0007.png"] == plies["1.png"] && frames["0013.png"] == plies["3.png"])
  }

  @Test func aFENNeedsNoFileAndGetsItsAltText() throws {
    try space.folder.pgn2gif("position", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "--size=64", "--alt-text", "a.txt")
    #expect(try space.made() == ["a.txt", "position.png"])
    #expect(try space.folder.text("a.txt").contains("rook on a1"))
  }

  @Test func aBatchDoesNotDependOnTheJobs() throws {
    for jobs in [1, 3] { try space.draw("games.pgn --game all --jobs \(jobs) -o \(jobs)/") }
    let batch = try space.contents(of: "1")
    #expect(try batch.keys.sorted() == ["1.gif", "2.gif", "3.gif"] && batch == space.contents(of: "3"))
    #expect(try batch["3.gif"] == space.draw("games.pgn --game 3 -o -").output)
  }

  @Test func aBadGameFailsTheBatchButNotTheRest() throws {
    try space.folder.write(Workspace.game + Workspace.badGame + Workspace.game, to: "mixed.pgn")
    #expect(
      try space.draw("mixed.pgn --game all --bare -o out/", status: 1).errors.contains("game 2, move 2"))
    #expect(try space.folder.names(in: "out") == ["1.gif", "3.gif"])
  }

  @Test func inputsWithTheSameNameDoNotShareAnOutput() throws {
    try space.folder.write(Workspace.game, to: "other/game.pgn")
    try space.draw("position game.pgn other/game.pgn --bare")
    #expect(try space.made() == ["game.png", "game_2.png", "other"])
  }
}

import TestSupport
import Testing

@testable import ChessMedia

/// The options "length" and "last", and the lengths that sites allow.
@Suite struct LengthTests {
  private static let annotated = """
    [Event "A"] 1. e4 { [%emt 0:00:02] A start that many players choose, and few regret. } ( 1. d4 d5 )
    e5 { [%emt 0:00:06] } 2. Nf3 { [%emt 0:00:04] } *
    """
  private let folder: Folder

  init() throws { folder = try Folder() }

  private func report(of subjects: [Subject], _ options: String, speaks: Bool = false) throws -> Report {
    var settings = try settings("size=64 slide=0 " + options)
    if speaks {
      try folder.tool("ffmpeg -v error -y -f lavfi -i sine=d=2:r=8000 tone.wav")
      let script = "cat >> \(folder["heard"]); cat \(folder["tone.wav"])"
      settings.output.voice = Voice(command: [try folder.writeScript(script, to: "say")])
    }
    return try Renderer().render(RenderRequest(.animation, settings: settings), of: subjects)
  }

  private func seconds(of report: Report) throws -> Double {
    try folder.write(report.bytes, to: "video")
    let entry = try #require(folder.probe("video", "format=duration").first)
    return try #require(Double(entry.dropFirst("duration=".count)))
  }

  @Test(arguments: [
    "", "variations show=comments", "show=title-card end-card=Bye poster=last", "delay=real", "gesture=drag",
    "as-puzzles show=countdown", "to=start", "join show=comments",
  ])
  func theWholeLastsAsLongAsAsked(options: String) throws {
    let subjects = Array(
      repeating: Subject(try Game(pgn: Self.annotated)), count: options.contains("join") ? 3 : 1)
    #expect(try DecodedGIF(report(of: subjects, "length=23.45 " + options).bytes).duration == 2345)
  }

  @Test func realTimeKeepsItsProportions() throws {
    let report = try report(of: [Subject(Game(pgn: Self.annotated))], "delay=real length=9")
    #expect(try DecodedGIF(report.bytes).delays == [100, 300, 200, 300])
  }

  @Test func commentsGiveUpTimeOnlyAfterTheMoves() throws {
    let subject = Subject(try Game(pgn: Self.annotated))
    let roomy = try report(of: [subject], "show=comments length=8")
    #expect(try DecodedGIF(roomy.bytes).delays[1] == 368 && roomy.notices.isEmpty)
    let tight = try report(of: [subject], "show=comments length=5")
    #expect(try DecodedGIF(tight.bytes).duration == 500)
    #expect(
      tight.notices.last?.description.hasPrefix("to fit, comments get 47% of their reading time") == true)
  }

  @Test func piecesLandAtAQuickPace() throws {
    let game = try Game.short()
    let (quick, cut) = (
      try DecodedGIF(game.animation("size=64 bare length=3.4")),
      try DecodedGIF(game.animation("size=64 bare slide=0"))
    )
    #expect(quick.frame(at: 19).difference(from: cut.frames[1]).mean < 0.1)
  }

  @Test func speechFitsOrSaysHowLongItNeeds() throws {
    let subject = Subject(try Game(pgn: "1. e4 e5 *"))
    let error = #expect(throws: RenderError.self) {
      try report(of: [subject], "format=mp4 fps=20 length=4", speaks: true)
    }
    #expect(
      error?.description
        == #"with its speech it needs at least 5.8 s, and "length" is 4 s; raise that, or choose fewer moves with "highlights" or "last""#
    )
    #expect(try folder.text("heard").count { $0 == "\n" } == 2)
    #expect(try seconds(of: report(of: [subject], "format=mp4 fps=20 length=5.8", speaks: true)) == 5.8)
  }

  @Test(arguments: [
    ("last=2", 5...9), ("last=9", 0...9), ("last=1 moves=2-3", 4...6), ("last=1 to=3.", 3...5),
    ("last=3 from=4.", 6...9),
  ])
  func theLastMovesAreThoseOfTheChosenPart(options: String, plies: ClosedRange<Int>) throws {
    #expect(try Game(seed: 1, plies: 9).story(options).beats.map(\.ply) == Array(plies))
  }

  @Test(arguments: [("story", 59.5), ("reel", 179.5)]) func aPresetKeepsItsSitesLength(
    preset: String, length: Double
  ) throws {
    let report = try report(
      of: [Subject(Game.short())], "preset=\(preset) canvas=64x114 fps=2 hold=\(length - 2)")
    #expect(try seconds(of: report) == length && !report.notices.contains(where: \.isWarning))
  }

  @Test(arguments: [
    ("preset=story delay=20", "the video lasts 83 s, and a story may last 60 s"),
    ("preset=reel length=200", "the video lasts 200 s, and a Short may last 180 s"),
    ("preset=story hold=70", "the video lasts 74 s, and a story may last 60 s"),
    ("preset=story last=1 hold=0.5", "the video lasts 2.5 s, and a story must last 3 s"),
    ("preset=x format=webp", "X does not take an animation in webp"),
    ("preset=x format=svg", "X does not take a still in svg"),
    ("preset=x format=mp4 canvas=64x194", "X does not take a video of 64x194"),
    ("preset=x format=mp4 canvas=64x192", nil), ("preset=story format=gif delay=20", nil),
  ])
  func whatASiteWouldRefuseGetsAWarning(options: String, words: String?) throws {
    let warnings = try report(of: [Subject(Game.short())], "canvas=64x114 fps=2 " + options).notices.filter(
      \.isWarning)
    #expect(warnings.map { String($0.description.prefix(words?.count ?? 0)) } == [words].compactMap(\.self))
  }

  @Test func underALimitOnFramesAllMovesSlideOrNone() throws {
    let game = try Game.short()
    #expect(try DecodedGIF(game.animation("size=64 bare max-frames=8")).delays == [100, 100, 100, 100, 300])
    try folder.write(
      game.animation("size=64 bare hide=last-move format=mp4 max-frames=14 quality=100"), to: "video")
    let stills = try (0...4).map { try game.still("size=64 bare hide=last-move ply=\($0)") }
    let frames = try folder.frames(of: "video", width: 64, height: 64)
    let shown = frames.map { frame in
      stills.indices.min { frame.difference(from: stills[$0]).mean < frame.difference(from: stills[$1]).mean }
    }
    #expect(shown == (0..<14).map { min($0 / 2, 4) })
  }
}

import Foundation
import Testing

@testable import ChessMedia

/// Limits on bytes and frames, the presets that set them, and posters.
@Suite struct LimitTests {
  private let renderer: Renderer = Renderer()
  private let game: Game

  init() throws { game = try Game.short() }

  private func animation(_ options: String) throws -> [UInt8] {
    try renderer.animation(of: game, settings: settings("size=96 bare " + options))
  }

  @Test func whatFitsIsLeftAlone() throws {
    let free = try animation("")
    #expect(try animation("max-bytes=\(free.count) max-frames=\(DecodedGIF(free).frames.count + 8)") == free)
    #expect(renderer.takeNotices().isEmpty)
  }

  @Test func framesAreGivenUpFirstAndSizeLast() throws {
    let (free, cut) = (try animation("").count, try animation("slide=0").count)
    for (limit, loss) in [
      ((free + cut) / 2, "frames instead of"), (cut * 7 / 10, "no sliding, fewer colours, a board"),
    ] {
      let bytes = try animation("max-bytes=\(limit)")
      let gif = try DecodedGIF(bytes)
      #expect(bytes.count <= limit && bytes.count > limit * 7 / 10)
      #expect(gif.duration == 700 && (gif.frames[0].width == 96) == (limit > cut))
      #expect(Set((0...4).map { gif.frame(at: $0 * 100 + 99).values }).count == 5)
      #expect(renderer.takeNotices().joined().contains(loss))
    }
  }

  @Test(arguments: ["png", "apng", "webp", "mp4"]) func otherFormatsAreFittedToo(format: String) throws {
    let limit = try animation("fps=15 format=\(format)").count * 85 / 100
    #expect(try animation("fps=15 format=\(format) max-bytes=\(limit)").count <= limit)
    #expect(renderer.takeNotices().last?.hasPrefix("to fit, it has ") == true)
  }

  @Test(arguments: ["format=gif", "format=svg", "format=pdf ply=all"])
  func whatCannotFitSaysHowNearItCame(options: String) throws {
    let error = try #require(throws: RenderError.self) { try animation(options + " max-bytes=500") }
    let nearest = try #require(error.description.firstMatch(of: /500 bytes: the nearest is (\d+)/)).1
    #expect(try animation(options + " max-bytes=\(nearest)").count <= Int(nearest) ?? 0)
  }

  @Test(arguments: [5, 9, 12, 20]) func aLimitOnFramesIsUsedUpAndKept(limit: Int) throws {
    let gif = try DecodedGIF(animation("max-frames=\(limit)"))
    #expect((limit - 1...limit).contains(gif.frames.count) && gif.duration == 700)
  }

  @Test func tooFewFramesForTheMovesIsAnError() {
    let error = #expect(throws: RenderError.self) { try animation("max-frames=4") }
    #expect(
      error?.description
        == #"showing every move takes 5 frames, and the limit is 4; choose fewer with "moves""#)
  }

  @Test func theXPresetKeepsTo350FramesAndRepeatsTheLast() throws {
    let gif = try DecodedGIF(Game(seed: 5, plies: 90).animation("preset=x size=64 bare"))
    #expect((300...350).contains(gif.frames.count) && gif.duration == 9300)
    #expect(gif.frames.last == gif.frames.dropLast().last)
  }

  @Test func theXPresetKeepsVideoAndStillsWithinTheirOwnLimits() throws {
    let report = try Subject(Game()).render(
      .animation, "preset=x format=mp4 canvas=128x2048 fps=100 hold=0.1")
    #expect(report.size == Look.Size(width: 64, height: 1024))
    #expect(report.notices.contains { $0.description.contains("60 frames a second instead of 100") })
    #expect(try settings("preset=discord,x").output.limits(for: .png).bytes == 5_000_000)
    #expect(try settings("preset=x max-bytes=9M").output.limits(for: .png).bytes == 9_000_000)
  }

  @Test func laterPresetsAndOptionsBesideThemWin() throws {
    #expect(try settings("preset=discord,email").output.maxBytes == 1_000_000)
    #expect(try settings("preset=email,discord").output.maxBytes == 10_000_000)
    let mixed = try settings("slide=0.3 preset=repertoire,story")
    #expect(mixed.timing.slide == 0.3 && mixed.content.playsVariations && mixed.output.format == .mp4)
    #expect(mixed.look.canvas == Look.Size(width: 1080, height: 1920))
  }

  @Test(arguments: [("poster=2", 2), ("poster=last", 4), ("preset=email", 4)])
  func aPosterComesFirstAndShiftsNoMove(option: String, ply: Int) throws {
    let (plain, gif) = (try DecodedGIF(animation("slide=0")), try DecodedGIF(animation("slide=0 " + option)))
    #expect(gif.delays == [2, 98, 100, 100, 100, 300])
    #expect(gif.frames == [plain.frames[ply]] + plain.frames)
  }

  @Test func aPuzzlesPosterIsNotItsSolution() throws {
    let gif = try DecodedGIF(Subject.puzzle().render(.animation, "preset=email size=64 bare slide=0").bytes)
    #expect(gif.frames[0] == gif.frame(at: 150) && gif.frames[0] != gif.frames.last)
  }

  @Test func aPosterOutsideTheClipIsAnError() {
    let error = #expect(throws: RenderError.self) { try animation("moves=2- poster=0") }
    #expect(error?.description == #""poster" names a ply that the animation does not show"#)
  }
}

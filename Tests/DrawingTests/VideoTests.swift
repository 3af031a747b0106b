import ChessMedia
import Foundation
import TestSupport
import Testing

@Suite struct VideoTests {
  private let folder: Folder

  init() throws { folder = try Folder() }

  @Test(arguments: [("mp4", "h264"), ("webm", "vp9")])
  func aVideoIsWhatSitesAcceptAndShowsTheStills(format: String, codec: String) throws {
    let (game, options) = (try Game.short(), "size=95 bare")
    try folder.write(game.animation("\(options) fps=10 quality=100 format=\(format)"), to: "video")
    let facts = Set(try folder.probe("video", "stream:format_tags").map { $0.lowercased() })
    let expected: Set = [
      "codec_name=\(codec)", "pix_fmt=yuv420p", "width=96", "height=96", "color_space=bt709",
      "color_range=tv",
      "r_frame_rate=10/1", "tag:title=white player – чёрные", "tag:comment=club <&> night, 1-0",
    ]
    #expect(expected.subtracting(facts).isEmpty)
    let frames = try folder.frames(of: "video", width: 96, height: 96)
    try #require(frames.count == 70)
    for ply in 0...4 {
      let (frame, still) = (frames[ply * 10 + 9], try game.still("\(options) ply=\(ply)"))
      let cropped = (0..<95).flatMap { frame.values[$0 * 96..<$0 * 96 + 95] }
      #expect(Pixels(width: 95, height: 95, values: cropped).difference(from: still).mean < 8)
      #expect(Pixels.distance(frame[6, 30], 0xF0D9B5) <= 4 && Pixels.distance(frame[6, 42], 0xB58863) <= 4)
    }
  }

  @Test func anMP4StartsWithItsIndexAndIsSilent() throws {
    let bytes = try Game.short().animation("size=64 bare fps=5 format=mp4")
    let (index, data) = (bytes.firstRange(of: Array("moov".utf8)), bytes.firstRange(of: Array("mdat".utf8)))
    #expect(try #require(index).lowerBound < #require(data).lowerBound)
    try folder.write(bytes, to: "a.mp4")
    #expect(try folder.probe("a.mp4", "stream=codec_type") == ["codec_type=video"])
  }

  @Test(arguments: ["mp4", "webm"]) func eachLandingHasItsSound(format: String) throws {
    let game = try Game(pgn: "1. e4 f5 2. exf5 a6 3. Qh5+ *")
    let options = "size=64 bare fps=5 easing=linear slide=0.3 hold=1 sound format=\(format)"
    try folder.write(game.animation(options), to: "video")
    let bytes = try folder.tool("ffmpeg -v error -i video -ar 8000 -f s16le -").output
    let samples = bytes.withUnsafeBytes { $0.bindMemory(to: Int16.self).map { abs(Int($0)) } }
    try #require(samples.count >= 47_000)
    let seconds = (0..<6).map { Array(samples.dropFirst($0 * 8000).prefix(8000)) }
    #expect(seconds[0].allSatisfy { $0 < 100 })
    for second in seconds.dropFirst() {
      let onset = Double(try #require(second.firstIndex { $0 > 3000 })) / 8000
      #expect(abs(onset - 0.3) < 0.025)
    }
    // A capture knocks twice, and a check rings on.
    let lengths = seconds.map { $0.lastIndex { $0 > 1000 } ?? 0 }
    #expect(lengths[1] + 150 < lengths[3] && lengths[3] + 150 < lengths[5])
  }

  @Test func aLimitOnFramesLowersTheRateAndKeepsTheLength() throws {
    try folder.write(Game.short().animation("size=64 bare format=mp4 max-frames=75"), to: "a.mp4")
    #expect(try folder.probe("a.mp4", "stream=nb_frames,duration") == ["duration=7.000000", "nb_frames=70"])
  }
}

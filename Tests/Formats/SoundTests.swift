import Foundation
import TestSupport
import Testing

@testable import ChessMedia

/// Music, loudness, and the files that carry them.
@Suite struct SoundTests {
  private let folder: Folder

  init() throws { folder = try Folder() }

  private func make(_ name: String, from source: String) throws {
    try folder.tool("ffmpeg -v error -f lavfi -i \(source) file:\(name)")
  }

  /// Writes "video", in which White moves after 3 s and is spoken of for a second.
  private func render(_ options: String, music: String? = nil, speaks: Bool = false) throws {
    var settings = try settings("size=64 bare fps=10 slide=0 delay=3 hold=7 " + options)
    if let music { try settings.set("music", to: music, findingFilesIn: folder[""]) }
    if speaks {
      try make("tone.wav", from: "aevalsrc=0.05*sin(18000*t):d=1")
      let script = "cat > /dev/null; cat \(folder["tone.wav"])"
      settings.output.voice = Voice(command: [try folder.writeScript(script, to: "say")])
    }
    try folder.write(Renderer().animation(of: Game(pgn: "1. e4 *"), settings: settings), to: "video")
  }

  private func samples(filter: String = "anull") throws -> [Int] {
    let bytes = try folder.tool("ffmpeg -v error -i video -af \(filter) -ac 1 -ar 48000 -f s16le -").output
    return bytes.withUnsafeBytes { $0.bindMemory(to: Int16.self).map { abs(Int($0)) } }
  }

  @Test(arguments: [
    ("mp4", nil, true), ("mp4", "aevalsrc=0.01*sin(2000*t):d=0.7", false),
    ("webm", "anoisesrc=a=1:d=20:seed=1", true),
    ("webm sound", "aevalsrc=sin(900*t)*exp(-20*t):d=0.5", false),
  ])
  func speechAndMusicAreAsLoudAsOtherVideos(format: String, music: String?, speaks: Bool) throws {
    if let music { try make("music.flac", from: music) }
    try render("format=" + format, music: music.map { _ in "music.flac" }, speaks: speaks)
    let log = try folder.tool("ffmpeg -i video -af ebur128=peak=true -f null -").errors
    let loudness = try #require(log.matches(of: /I: +(\S+) LUFS/).last.flatMap { Double($0.1) })
    let peak = try #require(log.matches(of: /Peak: +(\S+) dBFS/).last.flatMap { Double($0.1) })
    #expect(abs(loudness + 14) < 1 && peak < 0, "\(loudness) \(peak)")
    #expect(try folder.probe("video", "stream=channels") == ["channels=2"])
  }

  @Test func musicRepeatsGivesWayToSpeechAndFadesOut() throws {
    try make("music.flac", from: "sine=200:d=1")
    try render("format=mp4 sound=false", music: "music.flac", speaks: true)
    let music = try samples(filter: "lowpass=400,lowpass=400")
    let levels = [1, 3.8, 7, 9.8].map { Double(music[Int($0 * 48000)...].prefix(2400).max() ?? 0) }
    #expect(levels[0] > 2000 && abs(levels[2] / levels[0] - 1) < 0.1)
    #expect((0.15...0.25).contains(levels[1] / levels[0]) && levels[3] / levels[0] < 0.15)
  }

  @Test(arguments: ["own", "ffmpeg"], [nil, "silence.wav"])
  func aKnockIsInStepWithoutAnEditList(encoder: String, music: String?) throws {
    try make("silence.wav", from: "anullsrc=d=1")
    try render("format=mp4 sound encoder=" + encoder, music: music)
    #expect(try folder.bytes("video").firstRange(of: Array("elst".utf8)) == nil)
    #expect(abs(try #require(samples().firstIndex { $0 > 5000 }) - 3 * 48000) < 48)
    let facts = Set(try folder.probe("video", "stream"))
    #expect(facts.isSuperset(of: ["avg_frame_rate=10/1", "sample_aspect_ratio=1:1", "has_b_frames=0"]))
    #expect(!facts.contains("profile=High") && facts.count { $0.hasPrefix("start_time=") } == 1)
  }

  @Test(arguments: ["-i", "concat:a|b%d", "-"]) func aNameIsOnlyAName(name: String) throws {
    try make("music.flac", from: "sine=d=1")
    let space = try Workspace()
    try space.folder.write(folder.bytes("music.flac"), to: name)
    let finished = try space.shell("\"$0\" game.pgn --size 64 --fps 1 --last 1 '--music=\(name)' -o a.mp4")
    #expect(try finished.status == 0 && space.folder.probe("a.mp4", "stream=channels") == ["channels=2"])
  }

  @Test(arguments: [
    ("missing.mp3", "there is no such file"), ("text.mp3", "ffmpeg does not know it as sound"),
    ("image.png", "it has no sound"), ("short.wav", "it has less than 0.1 s of sound"),
    ("list.m3u8", "it is a playlist; name one of its files"),
  ])
  func aBadFileIsNamed(name: String, reason: String) throws {
    for name in ["text.mp3", "list.m3u8"] { try folder.write(Array("words".utf8), to: name) }
    try folder.write(Game().image("size=64"), to: "image.png")
    try make("short.wav", from: "sine=d=0.01")
    let error = #expect(throws: (any Error).self) { try render("format=mp4", music: name) }
    #expect(error.map { "\($0)".hasSuffix("\(name): cannot read the music: \(reason)") } == true)
  }

  @Test func musicIsAnInputThatNoRequestCanName() throws {
    try make("music.flac", from: "sine=d=1")
    var batch = Batch(.animation, of: [.text("1. e4 *")], output: folder["music.flac"])
    #expect(throws: UsageError.self) { try batch.settings.set("music", to: folder["music.flac"]) }
    batch.settings = try settings("format=mp4")
    batch.settings.output.music = try Music(contentsOfFile: folder["music.flac"])
    #expect(throws: UsageError.self) { try batch.run() }
  }
}

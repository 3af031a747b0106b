import TestSupport
import Testing

@testable import ChessMedia
@testable import Storyboards

/// Subtitles and the voice.
@Suite struct NarrationTests {
  private let folder: Folder

  init() throws { folder = try Folder() }

  private func report(of subject: Subject, _ options: String, voice: Voice? = nil) throws -> Report {
    var settings = try settings("size=64 fps=10 " + options)
    settings.output.voice = voice
    var needs = RenderRequest.Needs()
    needs.subtitles = true
    let request = try RenderRequest(.animation, settings: settings, needs: needs)
    return try Renderer().render(request, of: subject)
  }

  /// Notes what it is given, and says a tone for two seconds.
  private func tone() throws -> Voice {
    try folder.tool("ffmpeg -v error -f lavfi -i sine=f=3000:d=2:r=22050 tone.wav")
    return Voice(command: [
      try folder.writeScript("cat >> \(folder["heard"]); cat \(folder["tone.wav"])", to: "say")
    ])
  }

  @Test func subtitlesFollowMovesAndSideLines() throws {
    let game = try Game(pgn: "[Event \"A\"] { Begin. } 1. e4 { Good. } ( 1. Nf3 ) e5 *")
    let subtitles = try report(of: Subject(game), "variations bare show=title-card notation=german").subtitles
    #expect(subtitles.map(\.lines) == [["Begin."], ["Variation: 1. Sf3"], ["1. e4 Good."], ["1… e5"]])
    #expect(subtitles.map(\.start) == [2.5, 3.5, 6, 7] && subtitles.map(\.end) == [3.5, 5, 7, 10])
  }

  @Test func aMateInASideLineIsNeitherTheResultNorASolution() throws {
    let subject = Subject(try Game(pgn: "1. f3 e5 2. e4 (2. g4 Qh4#) 1-0"))
    let builder = try RenderRequest(.animation, settings: settings("from=2.g4")).builder(of: subject)
    let speech = builder.passages(of: try builder.animation(timing: TimingSettings())).map(\.speech)
    #expect(speech.count == 2 && speech[0].hasPrefix("Variation.") && !speech[1].contains("wins"))
    #expect(try subject.story("preset=reel as-puzzles to=2...").solution == nil)
  }

  @Test func aPuzzlesSubtitlesSetItsTask() throws {
    let subtitles = try report(of: .puzzle(), "show=countdown").subtitles
    #expect(subtitles.map(\.lines) == [["White to move"], ["28… Kxg8", "White to move"], ["29. Rf8#"]])
    #expect(subtitles.map(\.start) == [0, 1, 5])
  }

  @Test func movesInACommentAreSpokenInWords() {
    #expect(
      ContentSettings().spoken(comment: "Better 12.Nbd2! (exd5, O-O) than Be careful on f7 or R2D2.")
        == "Better knight B to D2 (pawn takes D5, castles kingside) than Be careful on f7 or R2D2.")
  }

  @Test func textStaysTextInBothFormats() {
    let subtitles = [Subtitle(start: 1.5, end: 3723.004, lines: ["<b>a</b> --> {\\an8}\n\n& b"])]
    #expect(
      Subtitle.FileKind.vtt.text(of: subtitles)
        == "WEBVTT\n\n1\n00:00:01.500 --> 01:02:03.004\n&lt;b&gt;a&lt;/b&gt; --&gt; {\\an8}  &amp; b\n")
    let srt = Subtitle.FileKind.srt.text(of: subtitles).unicodeScalars.map {
      $0 == "\u{2060}" ? "_" : String($0)
    }
    #expect(srt.joined() == "1\n00:00:01,500 --> 01:02:03,004\n<_b>a<_/b> --_> {_\\_an8}  & b\n")
  }

  @Test func eachPositionWaitsForItsSpeechAndTheKnocksKeepTime() throws {
    let game = try Game(pgn: "1. Nf3 { A start } d5 1-0")
    let report = try report(of: Subject(game), "format=mp4 slide=0 hold=1", voice: tone())
    #expect(try folder.text("heard") == "knight to F3. A start.\nD5. White wins.\n")
    #expect(report.subtitles.map(\.start) == [1, 3.5] && report.subtitles.last?.end == 6)
    try folder.write(report.bytes, to: "out.mp4")
    let sound = try folder.tool("ffmpeg -v error -i out.mp4 -ac 1 -ar 8000 -f s16le -").output
    let samples = sound.withUnsafeBytes { Array($0.bindMemory(to: Int16.self)) }
    let isLoud = [0.9, 1, 1.18, 2, 3.35, 3.5, 3.68, 5.6].map { time in
      samples[Int(time * 8000)...].prefix(240).contains { $0.magnitude > 1000 }
    }
    #expect(isLoud == [false, true, false, true, false, true, false, true])
  }

  @Test func theSolverThinksAfterTheTaskIsSpoken() throws {
    let subtitles = try report(of: .puzzle(), "format=mp4 think=3", voice: tone()).subtitles
    #expect(try folder.text("heard") == "king takes G8. White to move.\nrook to F8, checkmate.\n")
    #expect(subtitles.map(\.start) == [0, 1, 6.5])
  }

  @Test func espeakSpeaks() throws {
    let voice = try Voice(Value("espeak-ng -v 'en-us' --stdout", of: "voice"))
    let recording = try voice.speak("knight takes E5, check.") {}
    #expect((0.8...4).contains(recording.duration) && recording.samples.contains { $0 > 5000 })
  }

  @Test(arguments: ["pcm_u8", "pcm_s16le", "pcm_s24le", "pcm_s32le", "pcm_f32le"])
  func everyUsualWAVIsRead(coding: String) throws {
    let wav = try folder.tool(
      "ffmpeg -v error -f lavfi -i aevalsrc=-0.5|0:d=0.1:s=8000 -c:a \(coding) -f wav -"
    ).output
    let recording = try #require(Recording(wav: wav))
    #expect(recording.duration == 0.1 && recording.samples.allSatisfy { abs(Int($0) + 8192) <= 1 })
    for length in 0..<min(wav.count, 120) {
      #expect(Recording(wav: Array(wav[..<length]))?.duration ?? 0 < 0.1)
    }
  }

  @Test(arguments: [
    ("echo 'no such voice' >&2; exit 3", "exited with status 3: no such voice"),
    ("echo words", "wrote no WAV"),
    ("while head -c 65536 /dev/zero >&2; do sleep 0.001; done", "wrote more than the limit of 1 MiB"),
    ("sleep 60", "did not finish"),
  ])
  func aVoiceThatFailsIsNamedAndLeavesNoFile(script: String, words: String) throws {
    var batch = Batch(.animation, of: [.text("1. e4 *")], output: folder["out.mp4"])
    batch.subtitlesPath = folder["out.srt"]
    batch.settings.output.voice = Voice(command: [try folder.writeScript(script, to: "say")])
    if script.hasPrefix("sleep") { batch.settings.output.voice?.patience = 0.1 }
    let error = #expect(throws: VoiceError.self) { try batch.run() }
    #expect(error?.description.hasPrefix("the voice \(folder["say"]) \(words)") == true)
    #expect(try folder.names() == ["say"])
  }

  @Test func aSilentFormatStartsNoVoice() throws {
    let report = try report(of: .puzzle(), "format=gif", voice: Voice(command: ["no-such-program"]))
    #expect(report.notices.map(\.option) == ["voice"])
  }

  @Test func aScenarioCannotNameAVoice() {
    var settings = Settings()
    #expect(throws: UsageError.self) { try settings.set("voice", to: "espeak-ng", findingFilesIn: "") }
  }
}

import Drawing
import Streams

/// Speech, music and knocks, brought by ffmpeg's filters to the loudness of other videos.
struct Mix {
  /// In LUFS.
  private static let target: Double = -14
  /// Of music between the words. Under them it is 14 dB lower.
  private static let musicBesideSpeech: Double = -17
  /// What the meter shows for silence.
  private static let silence: Double = -70
  /// Turns down whatever would exceed -2.5 dB, which leaves room for a codec's overshoot.
  private static let limiter: String = "alimiter=limit=0.75:attack=5:level=0"
  /// The samples by which that looks ahead, and so is late.
  private static let limiterDelay: Int = Soundtrack.rate / 200 - 1

  private let track: Soundtrack
  private let context: EncoderContext
  private let music: (file: ScratchFile, seconds: Double)?
  /// In dB.
  private var speechGain: Double = 0
  private var musicGain: Double = 0
  private var gain: Double = 0

  /// Measures speech and music apart, since either may come at any level, and then the whole.
  init(_ track: Soundtrack, context: EncoderContext) throws {
    self.track = track
    self.context = context
    music = try track.music?.decoded(upTo: track.duration, context: context)
    if track.hasSpeech {
      speechGain = try shortfall(of: Self.stereo(.speech), below: Self.target)
    }
    if music != nil {
      // The muted track ends it.
      let alone =
        "\(Self.stereo(.knocks)),volume=0[none];\(fadedMusic)[music];[none][music]\(Self.sum(of: 2))"
      musicGain = try shortfall(of: alone, below: track.hasSpeech ? Self.musicBesideSpeech : Self.target)
    }
    // The limiter takes back a part of each gain.
    for _ in 0..<5 {
      let missing = try shortfall(of: graph, below: Self.target)
      gain = min(gain + missing, 20)
      if abs(missing) < 1 { break }
    }
  }

  /// ffmpeg's arguments for the inputs and the filters. It is to be sent the track.
  /// - Parameter lead: The samples to leave out at the start.
  func arguments(skipping lead: Int) -> [String] {
    arguments(for: "\(graph),atrim=start_sample=\(Self.limiterDelay + lead),asetpts=N+\(lead)")
  }

  private func arguments(for graph: String) -> [String] {
    var arguments = FFmpeg.words(track.input)
    if let music {
      let repeats = Int(saturating: track.duration / music.seconds) + 1
      arguments += FFmpeg.words("-stream_loop \(repeats) -f wav -i") + ["file:" + music.file.path]
    }
    return arguments + ["-filter_complex", graph]
  }

  private var graph: String {
    var chains = [Self.stereo(.knocks) + "[knocks]"]
    var parts = ["[knocks]"]
    if track.hasSpeech {
      chains.append("\(Self.stereo(.speech)),volume=\(speechGain)dB[speech]")
      parts.append("[speech]")
    }
    if music != nil, track.hasSpeech {
      chains += [
        fadedMusic + "[full]", Self.stereo(.speaking) + ",apad[key]",
        "[full][key]sidechaincompress=threshold=0.08:ratio=8:attack=400:release=1200:detection=peak[music]",
      ]
    } else if music != nil {
      chains.append(fadedMusic + "[music]")
    }
    if music != nil { parts.append("[music]") }
    return chains.joined(separator: ";")
      + ";\(parts.joined())\(Self.sum(of: parts.count)),volume=\(gain)dB,\(Self.limiter)"
  }

  /// Silence follows it, so that only the track decides where the mix ends.
  private var fadedMusic: String {
    let fade = min(2 * Soundtrack.rate, track.length / 4)
    return "[1:a]asetpts=N,aformat=fltp,volume=\(musicGain)dB,"
      + "afade=t=out:start_sample=\(track.length - fade):nb_samples=\(fade),apad"
  }

  private static func stereo(_ channel: Soundtrack.Channel) -> String {
    "[0:a]aformat=fltp,pan=stereo|c0=c\(channel.rawValue)|c1=c\(channel.rawValue)"
  }

  private static func sum(of count: Int) -> String { "amix=inputs=\(count):duration=first:normalize=0" }

  /// The dB that a graph's sound lacks of a loudness. Silence lacks none.
  private func shortfall(of graph: String, below wanted: Double) throws -> Double {
    let key = "lavfi.r128.I"
    // The meter reports ten times a second on all that it has heard. Only its reports after the end are printed.
    let meter =
      "apad=pad_dur=0.6,ebur128=metadata=1,atrim=start_sample=\(track.length),ametadata=print:key=\(key):file=-"
    let ffmpeg = try FFmpeg(
      arguments(for: "\(graph),\(meter)"), to: .null, purpose: "sound", context: context)
    try track.write(to: ffmpeg)
    _ = try ffmpeg.finish()
    let reports = ffmpeg.printed.filter { $0.hasPrefix(key + "=") }
    guard let loudness = reports.last.flatMap({ Double($0.dropFirst(key.count + 1)) }) else {
      throw EncodingFailure("ffmpeg did not tell how loud the sound is")
    }
    return loudness > Self.silence && loudness.isFinite ? ((wanted - loudness) * 10).rounded() / 10 : 0
  }
}

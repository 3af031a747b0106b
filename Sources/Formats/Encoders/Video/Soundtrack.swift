import Drawing
import Libc
import Streams

/// The sounds of a clip, as ffmpeg is sent them.
struct Soundtrack: Equatable {
  /// Without speech there is only the first.
  enum Channel: Int, CaseIterable {
    case knocks, speech
    /// No sound, but a level that is up from just before each speech until a little after it.
    case speaking
  }

  static let rate: Int = 48_000
  private static let speakingLevel: Double = 0.55
  /// In samples. Together they bridge the pause between two moves.
  private static let speakingMargin: (before: Int, after: Int) = (rate / 5, rate * 3 / 10)

  /// In order of time.
  let cues: [SoundCue]
  let music: Music?
  let duration: Double

  var hasSpeech: Bool { cues.contains { $0.sound.channel == .speech } }
  /// In samples. A codec needs more than it puts before them.
  var length: Int { max(Self.sample(at: duration), Self.rate / 20) }
  /// ffmpeg's arguments to read what `write` gives it.
  var input: String { "-f s16le -ar \(Self.rate) -ac \(channelCount) -i pipe:0" }

  private var channelCount: Int { hasSpeech ? Channel.allCases.count : 1 }

  private static func sample(at time: Double) -> Int { Int(saturating: time * Double(rate)) }

  /// 16 bits, little-endian, a second at a time.
  func write(to sink: any ByteSink) throws {
    let (channels, margin) = (channelCount, Self.speakingMargin)
    var synthesised: [SoundCue.Sound: [Double]] = [:]
    var rest = cues[...]
    var playing: [(start: Int, samples: [Double], channel: Channel)] = []
    for start in stride(from: 0, to: length, by: Self.rate) {
      let span = start..<min(start + Self.rate, length)
      while let cue = rest.first, Self.sample(at: cue.time) - margin.before < span.upperBound {
        rest.removeFirst()
        let samples = synthesised[cue.sound] ?? cue.sound.samples
        if cue.sound.channel == .knocks { synthesised[cue.sound] = samples }
        playing.append((Self.sample(at: cue.time), samples, cue.sound.channel))
      }
      playing.removeAll { $0.start + $0.samples.count + margin.after <= start }
      var block = [Double](repeating: 0, count: span.count * channels)
      for (first, samples, channel) in playing {
        for time in (first..<first + samples.count).clamped(to: span) {
          block[(time - start) * channels + channel.rawValue] += samples[time - first]
        }
        guard channel == .speech else { continue }
        for time in (first - margin.before..<first + samples.count + margin.after).clamped(to: span) {
          block[(time - start) * channels + Channel.speaking.rawValue] = Self.speakingLevel
        }
      }
      try block.map { $0 == 0 ? 0 : Int16(tanh($0) * 32000).littleEndian }.withUnsafeBytes(sink.write)
    }
  }
}

extension SoundCue.Sound {
  fileprivate var channel: Soundtrack.Channel { if case .recording = self { .speech } else { .knocks } }

  /// Struck wood is a few partials that die away within a tenth of a second.
  fileprivate var samples: [Double] {
    typealias Partial = (hertz: Double, gain: Double, decay: Double, delay: Double)
    func knock(pitch: Double, gain: Double, delay: Double = 0) -> [Partial] {
      [(190, 0.5, 0.022), (410, 0.45, 0.016), (870, 0.3, 0.009), (1630, 0.18, 0.005), (3100, 0.1, 0.002)].map
      {
        ($0.0 * pitch, $0.1 * gain, $0.2, delay)
      }
    }
    let partials: [Partial]
    switch self {
    case .recording(let recording): return recording.resampled(to: Soundtrack.rate)
    case .tick: partials = [(1500, 0.16, 0.008, 0), (2400, 0.08, 0.004, 0)]
    case .knock: partials = knock(pitch: 1, gain: 0.7)
    case .doubleKnock: partials = knock(pitch: 1.7, gain: 0.9) + knock(pitch: 1.1, gain: 0.7, delay: 0.045)
    case .knockAndBell:
      partials = knock(pitch: 1, gain: 0.7) + [(880, 0.2, 0.07, 0.01), (1320, 0.13, 0.06, 0.07)]
    }
    return (0..<Soundtrack.rate / 2).map { index in
      partials.reduce(0) { sum, partial in
        let time = Double(index) / Double(Soundtrack.rate) - partial.delay
        return time < 0
          ? sum : sum + partial.gain * exp(-time / partial.decay) * sin(2 * .pi * partial.hertz * time)
      }
    }
  }
}

extension Recording {
  /// Along a Catmull-Rom curve, and quiet enough for the mix's soft limit to leave it undistorted.
  fileprivate func resampled(to target: Int) -> [Double] {
    func value(_ index: Int) -> Double {
      samples.indices.contains(index) ? Double(samples[index]) / 48_000 : 0
    }
    return (0..<samples.count * target / rate).map { step in
      let index = step * rate / target
      let share = Double(step * rate % target) / Double(target)
      let near = value(index)
      let far = value(index + 1)
      let leaving = (far - value(index - 1)) / 2
      let arriving = (value(index + 2) - near) / 2
      let cubic = 2 * (near - far) + leaving + arriving
      return near + share * (leaving + share * (far - near - leaving - cubic + share * cubic))
    }
  }
}

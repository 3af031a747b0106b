import Drawing
import Libc
import Streams

/// The sounds of a clip, synthesised.
struct Soundtrack {
  static let rate: Int = 48_000

  /// In order of time.
  let cues: [SoundCue]
  let duration: Double

  /// Mono, 16 bits, little-endian, a second at a time.
  func write(to sink: any ByteSink) throws {
    func sample(at time: Double) -> Int { Int(saturating: time * Double(Self.rate)) }
    let samples = Dictionary(uniqueKeysWithValues: SoundCue.Sound.allCases.map { ($0, $0.samples) })
    let total = max(sample(at: duration), Self.rate / 50)
    var rest = cues[...]
    for start in stride(from: 0, to: total, by: Self.rate) {
      var block = [Double](repeating: 0, count: min(Self.rate, total - start))
      rest = rest.drop { sample(at: $0.time) + Self.rate < start }
      for cue in rest.prefix(while: { sample(at: $0.time) < start + Self.rate }) {
        let offset = sample(at: cue.time) - start
        for (index, value) in (samples[cue.sound] ?? []).enumerated()
        where block.indices.contains(offset + index) {
          block[offset + index] += value
        }
      }
      try block.map { $0 == 0 ? 0 : Int16(tanh($0) * 32000).littleEndian }.withUnsafeBytes(sink.write)
    }
  }
}

extension SoundCue.Sound {
  /// Struck wood is a few partials that die away within a tenth of a second.
  fileprivate var samples: [Double] {
    typealias Partial = (hertz: Double, gain: Double, decay: Double, delay: Double)
    func knock(pitch: Double, gain: Double, delay: Double = 0) -> [Partial] {
      [(190, 0.5, 0.022), (410, 0.45, 0.016), (870, 0.3, 0.009), (1630, 0.18, 0.005), (3100, 0.1, 0.002)].map
      {
        ($0.0 * pitch, $0.1 * gain, $0.2, delay)
      }
    }
    let partials: [Partial] =
      switch self {
      case .knock: knock(pitch: 1, gain: 0.7)
      case .doubleKnock: knock(pitch: 1.7, gain: 0.9) + knock(pitch: 1.1, gain: 0.7, delay: 0.045)
      case .knockAndBell: knock(pitch: 1, gain: 0.7) + [(880, 0.2, 0.07, 0.01), (1320, 0.13, 0.06, 0.07)]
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

import Libc
import Streams

/// The sounds of pieces landing, synthesised.
package struct Soundtrack: Sendable {
  package enum Sound: CaseIterable, Sendable { case move, capture, check }

  static let rate: Int = 48_000

  private let cues: [(time: Double, sound: Sound)]
  private let duration: Double

  /// - Parameter cues: In order of time.
  package init(cues: [(time: Double, sound: Sound)], duration: Double) {
    self.cues = cues
    self.duration = duration
  }

  /// Mono, 16 bits, little-endian, a second at a time.
  func write(to sink: any ByteSink) throws {
    let samples = Dictionary(uniqueKeysWithValues: Sound.allCases.map { ($0, $0.samples) })
    let total = Int(duration * Double(Self.rate))
    var rest = cues[...]
    for start in stride(from: 0, to: total, by: Self.rate) {
      var block = [Double](repeating: 0, count: min(Self.rate, total - start))
      rest = rest.drop { Int($0.time * Double(Self.rate)) + Self.rate < start }
      for cue in rest.prefix(while: { Int($0.time * Double(Self.rate)) < start + Self.rate }) {
        let offset = Int(cue.time * Double(Self.rate)) - start
        for (index, value) in (samples[cue.sound] ?? []).enumerated()
        where block.indices.contains(offset + index) {
          block[offset + index] += value
        }
      }
      try block.map { Int16(tanh($0) * 32000).littleEndian }.withUnsafeBytes(sink.write)
    }
  }
}

extension Soundtrack.Sound {
  /// Struck wood is a few partials that die away within a tenth of a second. A capture is two knocks, and a
  /// check adds a soft bell.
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
      case .move: knock(pitch: 1, gain: 0.7)
      case .capture: knock(pitch: 1.7, gain: 0.9) + knock(pitch: 1.1, gain: 0.7, delay: 0.045)
      case .check: knock(pitch: 1, gain: 0.7) + [(880, 0.2, 0.07, 0.01), (1320, 0.13, 0.06, 0.07)]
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

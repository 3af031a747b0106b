import Drawing
import Streams

/// Writes a GIF with one palette, each frame holding only what changed.
package final class GIFEncoder: AnimationEncoder {
  private let settings: EncoderSettings
  private let container: GIFContainer
  private let delta: FrameDelta
  private let lzw: RunLZW
  /// A frame waits here until the next one differs, since frames that do not differ lengthen it.
  private var pending: (rect: Rect, depth: Int, codes: [UInt8], centiseconds: Int)?

  package init(_ settings: EncoderSettings, palette: SampledPalette, sink: any ByteSink) throws {
    self.settings = settings
    container = try GIFContainer(settings, palette: palette.full, sink: sink)
    delta = FrameDelta(width: settings.width, height: settings.height, palette: palette)
    lzw = try RunLZW(depth: container.depth)
  }

  /// A shot's length is in milliseconds: a multiple of 10, and at least 20.
  package func add(_ shot: Shot) throws {
    precondition(shot.bounds == Rect(width: settings.width, height: settings.height))
    delta.update(from: shot.repaint)
    if !delta.bounds.isEmpty {
      try writePending(endingWithBlank: false)
      let depth = GIFContainer.depth(forIndex: delta.highestIndex)
      pending = (delta.bounds, depth, Array(lzw.encode(delta.runs, in: delta.bounds, depth: depth)), 0)
    }
    pending?.centiseconds += shot.length / 10
  }

  package func finish() throws {
    try writePending(endingWithBlank: settings.repeatsLastFrame)
    try container.close()
  }

  /// A delay has 16 bits. What is beyond goes to frames that change nothing.
  private func writePending(endingWithBlank: Bool) throws {
    guard let (rect, depth, codes, total) = pending else { return }
    var delays = total > UInt16.max ? Array(repeating: 60_000, count: total / 60_001) : []
    delays.append(max(total - delays.count * 60_000, 2))
    if endingWithBlank { delays = delays.dropLast() + [max(delays[delays.count - 1] - 2, 2), 2] }
    try container.writeFrame(in: rect, centiseconds: UInt16(delays[0]), depth: depth, codes: codes)
    for delay in delays.dropFirst() {
      try container.writeFrame(in: Rect(width: 1, height: 1), centiseconds: UInt16(delay), indices: [0])
    }
  }
}

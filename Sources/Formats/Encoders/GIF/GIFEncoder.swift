import Drawing
import Streams

/// Writes a GIF with one palette, each frame holding only what changed.
package final class GIFEncoder {
  /// It has no codes if nothing changed.
  private struct CodedFrame: Sendable {
    let rect: Rect
    let depth: Int
    let codes: [UInt8]
    var centiseconds: Int
  }

  private let container: GIFContainer
  /// A frame waits here until the next one differs, since frames that do not differ lengthen it.
  private var pending: CodedFrame?

  package static let encode: Encoder = { clip, settings, context, sink in
    let palette = try context.palette(for: clip, settings: settings)
    let encoder = GIFEncoder(
      try GIFContainer(clip.bounds, settings: settings, palette: palette.full, sink: sink))
    let deepest = encoder.container.depth
    try context.compress(
      VariableRateFrames(of: clip, cadence: settings.cadence), in: palette, picturesPerTake: 48,
      deliver: encoder.add
    ) { delta, milliseconds, workspace in
      let depth = GIFContainer.depth(forIndex: delta.indexBits)
      let codes = try workspace.lzw(depth: deepest).encode(delta.stretches, depth: depth)
      return CodedFrame(
        rect: delta.bounds, depth: depth, codes: Array(codes), centiseconds: milliseconds / 10)
    }
    try encoder.writePending(endingWithBlank: settings.repeatsLastFrame)
    try encoder.container.close()
  }

  private init(_ container: GIFContainer) { self.container = container }

  private func add(_ frame: CodedFrame) throws {
    guard !frame.codes.isEmpty else {
      pending?.centiseconds += frame.centiseconds
      return
    }
    try writePending(endingWithBlank: false)
    pending = frame
  }

  /// A delay has 16 bits. What is beyond goes to frames that change nothing.
  private func writePending(endingWithBlank: Bool) throws {
    guard let frame = pending.take() else { return }
    let fullDelays = frame.centiseconds > UInt16.max ? frame.centiseconds / 60_001 : 0
    let rest = UInt16(max(frame.centiseconds - fullDelays * 60_000 - (endingWithBlank ? 2 : 0), 2))
    func delay(_ index: Int) -> UInt16 { index < fullDelays ? 60_000 : index == fullDelays ? rest : 2 }
    try container.writeFrame(in: frame.rect, centiseconds: delay(0), depth: frame.depth, codes: frame.codes)
    for index in 1..<fullDelays + (endingWithBlank ? 2 : 1) {
      try container.writeFrame(in: Rect(width: 1, height: 1), centiseconds: delay(index), indices: [0])
    }
  }
}

extension EncoderContext {
  /// Follows a clip in palette indices, and has what changes in each frame compressed on all cores.
  func compress<Output: Sendable>(
    _ schedule: VariableRateFrames, in palette: SampledPalette, picturesPerTake: Int,
    deliver: (Output) throws -> Void,
    with code: @escaping @Sendable (FrameDelta, _ milliseconds: Int, Workspace) throws -> Output
  ) throws {
    let bounds = schedule.clip.bounds
    try compress(
      schedule, cut: .pictures(picturesPerTake),
      makeWorker: { workspace in
        let delta = workspace.frameDelta(for: bounds, palette: palette)
        return { take in
          delta.skip(to: take.before)
          return try take.map(in: workspace) { frame, _ in
            delta.show(frame.scene)
            return try code(delta, frame.length, workspace)
          }
        }
      }, deliver: deliver)
  }
}

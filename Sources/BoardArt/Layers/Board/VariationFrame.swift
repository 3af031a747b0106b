import Drawing
import Storyboards

extension Layer {
  /// Marks a side line as one, in the colour of its highlights.
  static let variationFrame: Layer = Layer(
    hasContent: { $0.beats.contains { $0.variation != nil } }, refresh: .eachBeat
  ) { context in
    guard context.beat.variation != nil else { return [] }
    return frame(
      inside: context.board.bounds, width: max(Int(context.board.square / 18), 2), color: context.style.accent
    )
  }
}

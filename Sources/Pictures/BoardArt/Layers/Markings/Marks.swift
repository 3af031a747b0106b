import ChessCore
import Drawing
import Storyboards

extension LayerID {
  /// Circles, fills, outlines and symbols from the file and the settings.
  public static let marks: LayerID = LayerID(
    "marks", "circles, fills, outlines and symbols, from the file and from the options")
}

extension Layer {
  /// Under the pieces. Their labels lie with the marks, above them.
  static let fills: Layer = Layer(id: .marks, hasContent: { $0.hasFills }, refresh: .eachBeat) { context in
    context.markings.filter { $0.kind == .fill }.compactMap(context.item)
  }

  /// Under the pieces too, which reach almost to a square's edge.
  static let outlines: Layer = Layer(
    id: .marks, hasContent: { $0.hasMarkings(where: \.isOutline) }, refresh: .eachBeat
  ) { $0.items(of: $0.markings.filter(\.isOutline)) }

  /// A star waits under the piece that is on its way to it.
  static let stars: Layer = Layer(
    id: .marks, hasContent: { $0.hasMarkings { $0.kind == .symbol(.star) } }, refresh: .eachPhase
  ) { context in
    let story = context.storyboard
    let before = story.beats[
      context.frame.flight == nil ? context.frame.beat : max(context.frame.beat - 1, 0)]
    let shown = story.markings(of: context.beat, collected: context.beat.collected & before.collected)
    return context.items(of: shown.filter { $0.kind == .symbol(.star) })
  }

  static let marks: Layer = Layer(
    id: .marks, hasContent: { $0.hasMarkings { !$0.isStroke } }, refresh: .eachBeat
  ) { context in
    let markings = context.markings
    let above = markings.filter {
      !$0.isStroke && !$0.isOutline && ![.fill, .symbol(.star)].contains($0.kind)
    }
    return context.items(of: above) + markings.filter { $0.kind == .fill }.compactMap(context.label)
  }
}

extension Storyboard {
  var hasFills: Bool { hasMarkings { $0.kind == .fill } }
}

extension Marking {
  fileprivate var isOutline: Bool { if case .outline = kind { true } else { false } }
}

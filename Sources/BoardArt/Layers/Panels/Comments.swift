import Drawing
import Storyboards

extension LayerID {
  /// The annotator's comments, each held long enough to read.
  public static let comments: LayerID = LayerID(
    "comments", "the annotator's comments, each held long enough to read")
}

extension Layer {
  static let comments: Layer = Layer(
    id: .comments, isOn: .off,
    panel: .comments,
    hasContent: { $0.beats.contains { $0.comment != nil } }, refresh: .eachBeat
  ) { context in
    guard let panel = context.layout.comments else { return [] }
    let rect = panel.inset(x: context.layout.padding, y: context.layout.pixels(0.08))
    var text = CommentSetter(
      context.storyboard, width: panel.width, unit: context.layout.unit, style: context.style
    )
    .text(of: context.beat)
    func room() -> Int { max(Int(Double(rect.height) / text.lineHeight), 1) }
    for _ in 0..<4 where context.beat.comment != nil {
      guard context.painter.typesetter.measure(text).lines > room() else { break }
      text.size *= 0.9
    }
    text.maxLines = room()
    return [Item(in: rect, [.text(text, at: Point(0, (text.size * 1.12).rounded()))])]
  }
}

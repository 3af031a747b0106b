import Drawing

extension Layer {
  static let comments: Layer = Layer(
    name: "comments", summary: "the annotator's comments, each held long enough to read", isOn: .off,
    panel: .comments,
    hasContent: { $0.beats.contains { $0.comment != nil } }, refresh: .eachBeat
  ) { scene in
    guard let panel = scene.layout.comments else { return [] }
    let rect = panel.inset(x: scene.layout.padding, y: scene.layout.pixels(0.08))
    var text = Captions(scene.storyboard, width: panel.width, unit: scene.layout.unit, style: scene.style)
      .text(of: scene.beat)
    func room() -> Int { max(Int(Double(rect.height) / text.lineHeight), 1) }
    for _ in 0..<4 where scene.beat.comment != nil {
      guard scene.stage.typesetter.measure(text).lines > room() else { break }
      text.size *= 0.9
    }
    text.maxLines = room()
    return [Item(in: rect, [.text(text, at: Point(0, (text.size * 1.12).rounded()))])]
  }
}

import Drawing

extension Layer {
  static let caption: Layer = Layer(
    name: "caption", summary: "a puzzle's id and rating, or a game's players", isOn: .off, panel: .status,
    hasContent: { $0.caption != nil }, refresh: .never
  ) { scene in
    guard var rest = scene.layout.status?.inset(x: scene.layout.padding, y: 0),
      let caption = scene.storyboard.caption
    else {
      return []
    }
    if scene.stage.showsStatusLine { rest.width = rest.width * 3 / 5 }
    return [Item(Text(caption, scene.style.text, bold: true, size: scene.layout.unit * 0.26), in: rest)]
  }
}

import Drawing
import Storyboards

extension LayerID {
  /// A puzzle's id and rating, or a game's players.
  public static let caption: LayerID = LayerID("caption", "a puzzle's id and rating, or a game's players")
}

extension Layer {
  static let caption: Layer = Layer(
    id: .caption, isOn: .off, panel: .status,
    hasContent: { $0.caption != nil }, refresh: .never
  ) { context in
    guard var rest = context.layout.status?.inset(x: context.layout.padding, y: 0),
      let caption = context.storyboard.caption
    else {
      return []
    }
    if context.painter.showsStatusLine { rest.width = rest.width * 3 / 5 }
    return [Item(Text(caption, context.style.text, bold: true, size: context.layout.unit * 0.26), in: rest)]
  }
}

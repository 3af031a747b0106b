import Animator
import Drawing

extension Layer {
  static let event: Layer = Layer(
    name: "event", summary: "the event or study chapter, with place and date",
    isOn: .when { $0.needsTitle || $1.hasRoomToFill }, panel: .heading, hasContent: { $0.title != nil },
    refresh: .never
  ) { scene in
    guard let title = scene.storyboard.title, let (first, second) = scene.headingLines else { return [] }
    var items = [
      Item(
        Text(title, scene.style.text, bold: true, size: scene.layout.unit * (second == nil ? 0.28 : 0.32)),
        in: first)
    ]
    if let second, let subtitle = scene.storyboard.subtitle, !scene.stage.shows("opening") {
      items.append(Item(Text(subtitle, scene.style.faintText, size: scene.layout.unit * 0.23), in: second))
    }
    return items
  }

  static let opening: Layer = Layer(
    name: "opening", summary: "the opening's name from the tags", isOn: .off, panel: .heading,
    hasContent: { $0.opening != nil }, refresh: .never
  ) { scene in
    guard let opening = scene.storyboard.opening, let (first, second) = scene.headingLines else { return [] }
    let color = second == nil ? scene.style.text : scene.style.faintText
    return [Item(Text(opening, color, size: scene.layout.unit * 0.24), in: second ?? first)]
  }
}

extension Scene {
  fileprivate var headingLines: (first: Rect, second: Rect?)? {
    guard var rest = layout.heading?.inset(x: layout.padding, y: 0) else { return nil }
    guard rest.height > layout.pixels(0.8) else { return (rest, nil) }
    rest = rest.inset(x: 0, y: layout.pixels(0.06))
    return (rest.cut(layout.pixels(0.5), from: .top), rest)
  }
}

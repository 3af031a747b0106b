import Animator
import Drawing

/// What a layer is given to draw one frame.
struct Scene {
  let stage: Stage
  let frame: Frame

  var beat: Beat { _read { yield stage.storyboard.beats[frame.beat] } }
  var storyboard: Storyboard { _read { yield stage.storyboard } }
  var layout: Layout { _read { yield stage.layout } }
  var board: BoardGeometry { stage.layout.board }
  var theme: Theme { _read { yield stage.look.theme } }
  var style: PanelStyle { stage.look.panels }
  var props: Props { stage.props }

  func width(of text: Text) -> Int {
    stage.memo(text) { Int(stage.typesetter.measure(text).width.rounded(.up)) }
  }
}

extension Item {
  /// One line of text, centred on a rectangle's height and cut to its width.
  init(_ text: Text, in rect: Rect, under backing: [Command] = []) {
    var text = text
    text.maxWidth = Double(rect.width)
    let x = text.alignment == .left ? 0 : Double(rect.width) * (text.alignment == .centre ? 0.5 : 1)
    self.init(
      in: rect, backing + [.text(text, at: Point(x, text.baseline(centredOn: Double(rect.height) / 2)))])
  }
}

import ChessCore
import Drawing
import Storyboards
import Words

/// What a layer is given to draw one frame.
struct LayerContext {
  let painter: BoardPainter
  let frame: Frame

  var beat: Beat { painter.storyboard.beats[frame.beat] }
  var storyboard: Storyboard { painter.storyboard }
  var layout: Layout { painter.layout }
  var board: BoardGeometry { painter.layout.board }
  var theme: Theme { painter.look.theme }
  var style: PanelColors { painter.colors }
  var art: LookArt { painter.art }
  var words: any Words { painter.storyboard.words }
  var markings: [Marking] { storyboard.markings(of: beat) }

  func width(of text: Text) -> Int {
    painter.memo(text) { Int(painter.typesetter.measure(text).width.rounded(.up)) }
  }
}

extension Item {
  /// One line of text, centred on a rectangle's height and cut to its width.
  init(_ text: Text, in rect: Rect, under backing: [Command] = []) {
    var text = text
    text.maxWidth = Double(rect.width)
    let x = Double(rect.width) * text.shareToTheLeft
    self.init(
      in: rect, backing + [.text(text, at: Point(x, text.baseline(centredOn: Double(rect.height) / 2)))])
  }
}

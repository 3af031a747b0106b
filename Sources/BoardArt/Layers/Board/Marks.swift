import ChessCore
import Drawing
import Storyboards

extension LayerID {
  /// Circles from the file and the settings.
  public static let marks: LayerID = LayerID("marks", "circles from the file and from --mark")
}

extension Layer {
  static let marks: Layer = Layer(
    id: .marks,
    hasContent: { $0.hasMarkings { !$0.isArrow } }, refresh: .eachBeat
  ) { context in
    context.markings.filter { !$0.isArrow }.flatMap { mark in
      let rect = context.board.rect(of: mark.from)
      let edge = context.board.square
      let brush = Brush(mark.style)
      let ring = Command.stroke(
        .circle(rect.local.centre, radius: edge * 29.5 / 64), brush.color, width: edge * 4.5 / 64)
      let item = Item(
        Art(width: rect.width, height: rect.height, [ring]), x: rect.x, y: rect.y, opacity: 0.85)
      return [item] + label(of: mark, at: rect.centre + Point(0, edge * 0.36), in: context)
    }
  }
}

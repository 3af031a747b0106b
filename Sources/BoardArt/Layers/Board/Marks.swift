import ChessCore
import Drawing

extension Layer {
  static let marks: Layer = Layer(
    name: "marks", summary: "circles from the file and from --mark",
    hasContent: { $0.beats.contains { $0.markings.contains { !$0.isArrow } } }, refresh: .eachBeat
  ) { scene in
    scene.beat.markings.filter { !$0.isArrow }.flatMap { mark in
      let (rect, edge, brush) = (scene.board.rect(of: mark.from), scene.board.square, Brush(mark.style))
      let ring = Command.stroke(
        .circle(rect.local.centre, radius: edge * 29.5 / 64), brush.color, width: edge * 4.5 / 64)
      let item = Item(
        Art(width: rect.width, height: rect.height, [ring]), x: rect.x, y: rect.y, opacity: 0.85)
      return [item] + label(of: mark, at: rect.centre + Point(0, edge * 0.36), in: scene)
    }
  }
}

import ChessCore
import Drawing

extension Layer {
  static func label(of marking: Marking, at centre: Point, in context: LayerContext) -> [Item] {
    guard let label = marking.label else { return [] }
    let edge = context.board.square
    let color = Brush(marking.style).color
    let bounds = context.board.bounds
    let text = Text(
      label, color.luma > 0.6 ? .black : .white, bold: true, size: max(edge * 0.2, 7), alignment: .centre)
    let height = Int(text.size * 1.55)
    let width = min(max(context.width(of: text) + height * 2 / 3, height), Int(edge * 3))
    let rect = Rect(
      x: min(max(Int(centre.x) - width / 2, bounds.x), bounds.right - width),
      y: min(Int(centre.y) - height / 2, bounds.bottom - height), width: width, height: height)
    return [Item(text, in: rect, under: [.fill(.rectangle(rect.local, radius: edge), color)])]
  }
}

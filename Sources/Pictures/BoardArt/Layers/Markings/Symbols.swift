import ChessCore
import Drawing
import Libc

/// The signs on a square. Each has a rim or a plate wherever it might not be seen without one.
extension LayerContext {
  /// - Returns: Commands that are measured from the square's corner.
  func commands(of symbol: Marking.Symbol, for mark: Marking, in color: Color) -> [Command] {
    let rect = board.rect(of: mark.from).local
    let edge = board.square
    let rim = color.luma > 0.55 ? color.mixed(with: .black, 0.72) : .white
    // A piece that is on its way to a star is not on it yet.
    let isOnPiece = ((symbol == .star ? frame.flight?.resting : nil) ?? beat.lineup.occupied).contains(
      mark.from)
    switch symbol {
    case .cross:
      let (near, far) = (rect.size * 0.28, rect.size * 0.72)
      let cross = Path.line([near, far]) + .line([Point(far.x, near.y), Point(near.x, far.y)])
      return [.stroke(cross, rim, width: edge * 0.15), .stroke(cross, color, width: edge * 0.09)]
    case .dot:
      let dot = Path.circle(rect.centre, radius: (mark.size ?? 0.17) * edge)
      return (isOnPiece ? [.stroke(dot, rim, width: edge * 0.06)] : []) + [.fill(dot, color)]
    case .star:
      let radius = edge * (isOnPiece ? 0.21 : 0.34)
      let points = (0..<10).map { index -> Point in
        let angle = Double(index) * .pi / 5
        let ray: Point = Point(sin(angle), -cos(angle)) * (index % 2 == 0 ? 1 : 0.455)
        return rect.centre + (ray + Point(0, 0.09)) * radius
      }
      let star = Path.polygon(points)
      return [
        .stroke(star, rim, width: edge * 0.075), .stroke(star, color, width: edge * 0.02), .fill(star, color),
      ]
    case .frame:
      let gap = Int((edge * 0.04).rounded())
      let outer = rect.inset(x: gap, y: gap)
      let width = max(Int((edge * 0.07).rounded()), 1)
      let inner = Path.rectangle(outer.inset(x: width, y: width), radius: edge * 0.03)
      return [.fill(.rectangle(outer, radius: edge * 0.1) + inner, color)]
    case .text(let string):
      let needsPlate = isOnPiece || theme.texture == .hatched && !mark.from.isLight
      let usual = isOnPiece ? 0.29 : needsPlate ? 0.5 : 0.62
      var text = Text(string, color, bold: true, size: (mark.size ?? usual) * edge, alignment: .centre)
      let width = Double(width(of: text))
      let scale = min(edge * (isOnPiece ? 0.5 : needsPlate ? 0.72 : 0.88) / max(width, 1), 1)
      text.size *= scale
      let size = Point(max(width * scale + edge * 0.14, text.size * 1.35), text.size * 1.35)
      let plate = Path.rectangle(origin: rect.centre - size / 2, size: size, radius: edge)
      return (needsPlate ? [.stroke(plate, color, width: edge * 0.04), .fill(plate, rim)] : [])
        + [.text(text, at: Point(rect.centre.x, text.baseline(centredOn: rect.centre.y)))]
    }
  }
}

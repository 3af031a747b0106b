import ChessCore
import Drawing

/// The colour and weight of a marking.
struct Brush {
  let color: Color
  /// Of an arrow's shaft, in squares.
  let width: Double

  init(_ style: Marking.Style) {
    let (rgb, sixtyFourths): (UInt32, Double) =
      switch style {
      case .green: (0x15781B, 10)
      case .red: (0xB82020, 10)
      case .blue: (0x0B45B0, 10)
      case .yellow: (0xE68F00, 10)
      case .primary: (0x1A6EEB, 12)
      case .secondary: (0xE8710A, 9.3)
      case .tertiary: (0x12855E, 6.5)
      case .color(let rgb): (rgb, 10)
      }
    color = Color(rgb)
    width = sixtyFourths / 64
  }

  func arrow(from: Point, to: Point, margin: Double, square: Double) -> [Command] {
    let along = (to - from) / (to - from).length
    let shaft = width * square
    let tip = to - along * (margin - 0.148 * square)
    let base = tip - along * 2.8 * shaft
    let wing = along.perpendicular * 1.8 * shaft
    let head = Path.polygon([tip, base + wing, base - wing])
    return [.stroke(.line([from, base]), color, width: shaft), .fill(head, color)]
  }
}

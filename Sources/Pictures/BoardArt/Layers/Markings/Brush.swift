import ChessCore
import Drawing

/// The colour and weight of a marking.
struct Brush {
  /// Opaque.
  let color: Color
  /// Of an arrow's shaft or a line, in squares.
  let width: Double
  let opacity: Double

  init(_ marking: Marking) {
    let (rgb, sixtyFourths): (UInt32, Double) =
      switch marking.style {
      case .green: (0x15781B, 10)
      case .red: (0xB82020, 10)
      case .blue: (0x0B45B0, 10)
      case .yellow: (0xE68F00, 10)
      case .primary: (0x1A6EEB, 12)
      case .secondary: (0xE8710A, 9.3)
      case .tertiary: (0x12855E, 6.5)
      case .color(let rgb, _): (rgb, 10)
      }
    color = Color(rgb)
    width = marking.size ?? sixtyFourths / (marking.kind == .line ? 96 : 64)
    opacity =
      switch (marking.kind, marking.style) {
      case (_, .color(_, let alpha?)): Double(alpha) / 255
      case (.arrow, _), (.line, _): 0.72
      case (.ring, _): 0.85
      case (.fill, .color), (.outline, _), (.symbol, _): 1
      case (.fill, _): 0.5
      }
  }

  /// Draws the commands together and lays them on, so that where they cross they do not darken.
  func item(in bounds: Rect, _ commands: [Command]) -> Item {
    Item(
      Art(width: bounds.width, height: bounds.height, keeping: opacity == 1 ? color : nil, commands),
      x: bounds.x, y: bounds.y, opacity: opacity)
  }
}

extension Marking.Style {
  /// With exactly the colour's opacity.
  package init(_ color: Color) { self = .color(color.rgb, alpha: UInt8((color.opacity * 255).rounded())) }
}

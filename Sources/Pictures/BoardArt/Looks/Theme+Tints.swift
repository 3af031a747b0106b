import ChessCore
import Drawing

/// Colours that can be seen on any squares. Distances are between colours in RGB, of 0 to 255 each.
extension Theme {
  /// How much a tint has to change a square. On the built-in boards it does.
  private static let leastChange: Double = 44
  /// Amber, cyan, violet, and for all the rest a shade and a light.
  private static let standIns: [Color] = [0xFFD133, 0x009BC7, 0x8A2BE2, 0x000000, 0xFFFFFF].map {
    Color($0, opacity: 0.55)
  }

  func color(of square: Square) -> Color { square.isLight ? light : dark }

  var shownLastMove: Color { visible(lastMove) }
  var shownSelection: Color { visible(selection, unlike: shownLastMove) }
  var shownSideLine: Color { visible(Color(0x3FA9FF, opacity: 0.55), unlike: shownLastMove) }

  /// Red, or on a square that is itself nearly red a pale yellow.
  func checkColors(onLight: Bool) -> (centre: Color, rim: Color) {
    let red = Color(0xE70000)
    return red.distance(to: onLight ? light : dark) >= 125
      ? (Color(0xFF0000), red) : (.white, Color(0xFFF37A))
  }

  /// The tint itself, if it shows on both kinds of square or is faint on purpose. Else the same a little
  /// stronger, or another.
  private func visible(_ tint: Color, unlike taken: Color? = nil) -> Color {
    func change(_ tint: Color) -> Double {
      min(tint.distance(to: light), tint.distance(to: dark)) * tint.opacity
    }
    guard tint.opacity >= 0.25, change(tint) < Self.leastChange else { return tint }
    let others = Self.standIns.filter { other in taken.map { other.distance(to: $0) > 100 } ?? true }
    let candidates = [tint.opacity(max(tint.opacity, 0.55))] + others
    return candidates.first { change($0) >= Self.leastChange * 1.3 }
      ?? candidates.max { change($0) < change($1) } ?? tint
  }
}

extension Color {
  fileprivate func distance(to other: Color) -> Double {
    let gap = (channels - other.channels) * 255
    return (gap * gap).sum().squareRoot()
  }
}

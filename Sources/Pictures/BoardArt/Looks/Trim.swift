import ChessCore
import Drawing

/// A board's margin, lines and highlights as a program has laid them down. Unlike a theme's colours, these are
/// never adjusted, and with a trim the squares keep their opacity.
package struct Trim: Hashable, Sendable {
  /// The widths of a margin and a line, beside a board of `boardUnits`. Programs count on them to tell which
  /// square was clicked.
  private static let marginUnits: Int = 15
  private static let boardUnits: Int = 360

  /// Nil leaves each to the theme.
  package var margin: Color?
  package var ink: Color?
  package var lastMoveOnLight: Color?
  package var lastMoveOnDark: Color?
  /// The lines between the squares and the margin, and around all.
  package var innerLine: Color = Color(0x111111)
  package var outerLine: Color = Color(0x111111)

  package let hasMargin: Bool
  package let boardSize: Int
  /// Of the margin and the lines together, in pixels.
  private let width: Int
  /// 0 without lines.
  private let lineWidth: Int

  /// - Parameter size: Of the board with all that is around it, at least 16. Nil makes a line one pixel wide.
  package init(size: Int?, hasMargin: Bool, hasLines: Bool) {
    let lines = hasLines ? (hasMargin ? 2 : 1) : 0
    let units = lines + (hasMargin ? Self.marginUnits : 0)
    let whole = size ?? Self.boardUnits + 2 * units
    let scale = Double(whole) / Double(Self.boardUnits + 2 * units)
    self.hasMargin = hasMargin
    lineWidth = hasLines ? max(Int(scale.rounded()), 1) : 0
    width = max(Int((Double(units) * scale).rounded()), lines * lineWidth)
    boardSize = whole - 2 * width
  }

  /// A canvas or a limit on bytes can make the board smaller than it was meant to be.
  func width(around board: Int) -> Int { width * board / boardSize }

  /// The outer line, the margin and the inner line.
  func frames(around board: Rect, theme: Theme) -> [Item] {
    let whole = width(around: board.width)
    let outer = min(lineWidth, whole)
    let inner = min(lineWidth, whole - outer)
    var rest = board.inset(x: -whole, y: -whole)
    let bands = [
      (outer, outerLine), (whole - outer - inner, margin ?? theme.border.ground), (inner, innerLine),
    ]
    return bands.filter { $0.0 > 0 }.flatMap { width, color in
      defer { rest = rest.inset(x: width, y: width) }
      return Layer.frame(inside: rest, width: width, color: color)
    }
  }

  /// On all four sides.
  func coordinates(around board: BoardGeometry, theme: Theme) -> [Item] {
    let whole = width(around: board.bounds.width)
    guard hasMargin, whole > 0 else { return [] }
    return Layer.coordinateItems(
      around: board, width: whole, onAllSides: true,
      font: (ink ?? theme.border.ink, isBold: true, share: 0.78))
  }

  func lastMove(on square: Square) -> Color? { square.isLight ? lastMoveOnLight : lastMoveOnDark }
}

extension Look {
  /// Whether the background shows through the squares or their trim.
  package var isSeeThrough: Bool {
    guard let trim else { return false }
    let around = [trim.hasMargin ? trim.margin : nil, trim.innerLine, trim.outerLine]
    return theme.hasSeeThroughSquares || around.contains { $0?.opacity ?? 1 < 1 }
  }
}

extension Theme {
  var hasSeeThroughSquares: Bool { min(light.opacity, dark.opacity) < 1 }
}

import ChessCore
import Drawing

/// A strip or box beside the board that one or more layers draw in.
enum Panel: Hashable {
  case heading, bars, evaluation, graph, moveList, comments, status
}

/// The rectangle of the board and of every panel.
package struct Layout: Sendable {
  /// The whole image.
  package var bounds: Rect
  package var board: BoardGeometry
  /// What panels measure in: a square, or more where that would make their text too small to read.
  var unit: Double
  var heading: Rect?
  var bars: BySide<Rect>?
  var evaluation: Rect?
  var graph: Rect?
  var moveList: Rect?
  var comments: Rect?
  var status: Rect?

  /// The margin inside a panel.
  var padding: Int { pixels(0.14) }

  func pixels(_ units: Double) -> Int { Int((units * unit).rounded()) }
}

import Animator
import ChessCore
import Drawing
import Storyboards

/// A strip or box beside the board that one or more layers draw in.
enum Panel: Hashable {
  case heading, bars, evaluation, graph, moveList, comments, status, logo, legend, caption
}

/// The rectangle of the board and of every panel.
package struct Layout: Sendable {
  /// The whole image.
  package var bounds: Rect
  package var board: BoardGeometry
  /// What panels measure in: a square, or more where that would make their text too small to read.
  var unit: Double
  /// The width of the frame around the board.
  var border: Int = 0
  var heading: Rect?
  var bars: BySide<Rect>?
  var evaluation: Rect?
  var graph: Rect?
  var moveList: Rect?
  var comments: Rect?
  var status: Rect?
  var logo: Rect?
  var legend: Rect?
  var caption: Rect?
  /// A wide canvas with nothing to list has this in place of heading, bars and status.
  var card: Rect?
  /// A reel has these in place of heading, comments and status.
  var hook: Rect?
  var narration: Rect?

  /// The board with its border.
  var framedBoard: Rect { board.bounds.inset(x: -border, y: -border) }

  /// The margin inside a panel.
  var padding: Int { pixels(0.14) }

  func pixels(_ units: Double) -> Int { Int((units * unit).rounded()) }

  /// The same arrangement at a place in a canvas.
  func placed(x: Int, y: Int, in canvas: Rect) -> Layout {
    var layout = self
    layout.board = BoardGeometry(bounds: board.bounds.offset(x: x, y: y), orientation: board.orientation)
    for panel in [
      \Layout.heading, \.evaluation, \.graph, \.moveList, \.comments, \.status, \.logo, \.legend, \.caption,
    ] {
      layout[keyPath: panel] = layout[keyPath: panel]?.offset(x: x, y: y)
    }
    layout.bars = bars.map { bars in BySide { bars[$0].offset(x: x, y: y) } }
    layout.bounds = canvas
    return layout
  }
}

/// Where the squares are. Only this knows that a board can be flipped.
package struct BoardGeometry: Hashable, Sendable {
  package let bounds: Rect
  let orientation: Side

  /// A square's nominal edge. Real ones fall on whole pixels, and so differ by one.
  var square: Double { Double(bounds.width) / 8 }

  /// The top left corner of a square-sized box at any place, on whole pixels.
  func corner(of place: BoardPoint) -> (x: Int, y: Int) {
    let (column, row) = orientation == .white ? (place.file, 7 - place.rank) : (7 - place.file, place.rank)
    return (bounds.x + edge(column), bounds.y + edge(row))
  }

  func rect(of square: Square) -> Rect {
    let (x, y) = corner(of: BoardPoint(square))
    let (column, row) = cell(of: square)
    return Rect(
      x: x, y: y, width: bounds.x + edge(Double(column + 1)) - x, height: bounds.y + edge(Double(row + 1)) - y
    )
  }

  /// A square's column from the left and row from the top.
  func cell(of square: Square) -> (column: Int, row: Int) {
    orientation == .white ? (square.file, 7 - square.rank) : (7 - square.file, square.rank)
  }

  /// The square in a column from the left and a row from the top.
  func square(column: Int, row: Int) -> Square? {
    orientation == .white ? Square(file: column, rank: 7 - row) : Square(file: 7 - column, rank: row)
  }

  /// The nine lines between and around the squares, from the board's edge.
  package var gridLines: [Int] { (0...8).map { edge(Double($0)) } }

  private func edge(_ squares: Double) -> Int { Int((squares * square).rounded()) }
}

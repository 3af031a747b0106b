import ChessCore
import Drawing
import Storyboards

extension Layer {
  /// In a strip of its own.
  static let logo: Layer = Layer(isOn: .when { $1.shownLogo != nil }, panel: .logo, refresh: .never) {
    context in
    guard let logo = context.painter.look.shownLogo, let strip = context.layout.logo else {
      return []
    }
    return [logo.item(in: strip.inset(x: context.layout.padding, y: context.layout.pixels(0.07)))]
  }

  /// The logo of a bare board: in a canvas's margin, else on an empty square, else small in the corner.
  static let watermark: Layer = Layer(
    isOn: .when { $1.isBare && $1.shownLogo != nil }, refresh: .never
  ) { context in
    guard let logo = context.painter.look.shownLogo else { return [] }
    let edge = Int(context.board.square)
    let board = context.layout.framedBoard
    var rest = context.layout.bounds
    var margin =
      board.y > board.x
      ? rest.cut(board.y, from: logo.corner.isTop ? .top : .bottom)
      : rest.cut(board.x, from: logo.corner.isLeft ? .left : .right)
    if min(margin.width, margin.height) >= edge * 2 / 3 {
      let strip = margin.cut(edge, from: logo.corner.isTop ? .top : .bottom)
      return [logo.item(in: strip.inset(x: edge / 8, y: edge / 8))]
    }
    let taken = context.storyboard.beats.reduce(Bitboard.empty) { $0 | $1.lineup.occupied }
    guard let square = context.board.square(nearest: logo.corner, outside: taken) else {
      var corner = context.board.bounds
      corner = corner.cut(edge * 2 / 5, from: logo.corner.isTop ? .top : .bottom)
      return [logo.item(in: corner.cut(edge, from: logo.corner.isLeft ? .left : .right))]
    }
    // A wide logo takes the next square too.
    let (column, row) = context.board.cell(of: square)
    let next = context.board.square(column: column + (logo.corner.isLeft ? 1 : -1), row: row)
    let box = [square, next].compactMap(\.self).filter { !taken.contains($0) }.map(context.board.rect)
      .reduce(Rect(width: 0, height: 0)) { $0.union($1) }
    return [logo.artwork.item(fitting: box.inset(x: edge / 8, y: edge / 8), anchor: logo.anchorInStrip)]
  }
}

extension Logo {
  fileprivate var anchorInStrip: Point { Point(corner.anchor.x, 0.5) }

  /// A page with nothing but the logo, above or below its text.
  /// - Parameter margin: The page's, at its sides.
  package func picture(on paper: Paper, margin: Int) -> Picture {
    var room = paper.bounds.inset(x: margin, y: 64)
    let strip = room.cut(100, from: corner.isTop ? .top : .bottom)
    return Picture(width: paper.bounds.width, height: paper.bounds.height, layers: [[item(in: strip)]])
  }

  /// At its end of a strip, and no wider than five times the strip's height.
  func item(in strip: Rect) -> Item {
    var rest = strip
    return artwork.item(
      fitting: rest.cut(strip.height * 5, from: corner.isLeft ? .left : .right), anchor: anchorInStrip)
  }
}

extension BoardGeometry {
  /// The free square that is nearest to a corner, if its half of the board has one.
  func square(nearest corner: Logo.Corner, outside taken: Bitboard) -> Square? {
    for distance in 0...10 {
      for across in max(distance - 3, 0)...min(distance, 7) {
        let down = distance - across
        let square = square(column: corner.isLeft ? across : 7 - across, row: corner.isTop ? down : 7 - down)
        if let square, !taken.contains(square) { return square }
      }
    }
    return nil
  }
}

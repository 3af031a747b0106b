import ChessCore
import Drawing

extension LayerID {
  /// A frame around the board that carries the coordinates.
  public static let border: LayerID = LayerID(
    "border", "a frame around the board that carries the coordinates")
}

extension Layer {
  static let border: Layer = Layer(id: .border, isOn: .off, refresh: .never) { context in
    let look = context.painter.look
    let framed = context.layout.framedBoard
    guard let trim = look.trim else {
      return frame(inside: framed, width: context.layout.border, color: look.borderColors.ground)
    }
    let frames = trim.frames(around: context.board.bounds, theme: look.theme)
    guard look.isSeeThrough, look.shownBackground != .transparent else { return frames }
    let ground = if case .color(let color) = look.shownBackground { color } else { Color.white }
    return [Item(ground.opacity(1), in: framed)] + frames
  }

  /// - Parameters:
  ///   - onAllSides: Otherwise files stand below the board and ranks at its left, which leaves the right to the turn
  ///     marker.
  ///   - font: Its size is a share of the width.
  static func coordinateItems(
    around board: BoardGeometry, width: Int, onAllSides: Bool, font: (ink: Color, isBold: Bool, share: Double)
  ) -> [Item] {
    let step = board.bounds.width + width
    func labels(_ name: String, in box: Rect, lift: Double = 0, opposite: (x: Int, y: Int)) -> [Item] {
      let text = Text(name, font.ink, bold: font.isBold, size: Double(width) * font.share, alignment: .centre)
      let centre = box.local.centre
      let baseline = text.baseline(centredOn: centre.y - lift * text.size)
      let item = Item(in: box, isShared: true, [.text(text, at: Point(centre.x, baseline))])
      return onAllSides ? [item, item.offset(x: opposite.x, y: opposite.y)] : [item]
    }
    return Square.allCases.flatMap { square in
      let (column, row) = board.cell(of: square)
      let rect = board.rect(of: square)
      let below = Rect(x: rect.x, y: rect.bottom, width: rect.width, height: width)
      let beside = Rect(x: rect.x - width, y: rect.y, width: width, height: rect.height)
      // Small letters sit lower than digits, and the g has a tail.
      return (row == 7 ? labels(square.fileName, in: below, lift: 0.08, opposite: (0, -step)) : [])
        + (column == 0 ? labels(square.rankName, in: beside, opposite: (step, 0)) : [])
    }
  }
}

extension LayerContext {
  /// Nil if no border carries them.
  var coordinatesInBorder: [Item]? {
    let look = painter.look
    if let trim = look.trim { return trim.hasMargin ? art.coordinatesInTrim : nil }
    guard layout.border > 0 else { return nil }
    return Layer.coordinateItems(
      around: board, width: layout.border, onAllSides: false,
      font: (look.borderColors.ink, isBold: look.paperBorderRatio == nil, share: 0.68))
  }
}

extension Look {
  /// The border's width around a board of some size; 0 without one.
  package func border(around boardSize: Int) -> Int {
    guard layers[.border] == true else { return 0 }
    return trim?.width(around: boardSize)
      ?? max(boardSize / (paperBorderRatio ?? 22), min(boardSize / 10, 12))
  }

  /// The largest board that fits into a square together with its border.
  package func boardSize(within edge: Int) -> Int {
    (1...max(edge, 1)).last { $0 + 2 * border(around: $0) <= edge } ?? edge
  }

  fileprivate var borderColors: (ground: Color, ink: Color) {
    paperBorderRatio == nil ? theme.border : (.white, .black)
  }
}

extension Theme {
  /// A printed diagram's border is the paper, since its board has a line around it already.
  var border: (ground: Color, ink: Color) {
    guard texture != .hatched else { return (light.opacity(1), light.luma > 0.5 ? Color(0x202020) : .white) }
    let ground = (dark.luma < light.luma ? dark : light).mixed(with: .black, 0.62).opacity(1)
    return (ground, ground.mixed(with: .white, 0.85))
  }
}

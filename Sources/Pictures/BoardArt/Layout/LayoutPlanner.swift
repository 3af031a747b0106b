import ChessCore
import Drawing

/// Arranges the panels around a board of a given size, or all of them within a canvas.
struct LayoutPlanner {
  let look: Look
  let orientation: Side
  var panels: Set<Panel>
  let headingLines: Int
  /// Whether a reel's narration sets a task.
  let setsTask: Bool
  /// The characters of the longest title.
  let titleLength: Int
  /// The lines that the longest comment takes at a width and a unit.
  let commentLines: (_ width: Int, _ unit: Double) -> Int
  /// The same for the pixels that the user's caption takes.
  let captionHeight: (_ width: Int, _ unit: Double) -> Int
  /// Whether a card can say all that heading, bars and status would.
  let fitsOnCard: Bool
  /// In units, for the panels that do not have their usual height.
  var fixedHeights: [Panel: Double] = [:]

  func plan() -> Layout { look.isReel && !panels.isEmpty ? planReel() : planPlain() }

  private var hasLogoOnTop: Bool { look.shownLogo?.corner.isTop == true }

  func planPlain() -> Layout {
    guard let canvas = look.canvas?.bounds else { return stacked(boardSize: look.size ?? Look.defaultSize) }
    return look.isSideBySide && !panels.isSubset(of: [.legend, .caption])
      ? sideBySide(in: canvas) : fitted(in: canvas)
  }

  private func empty(boardSize: Int, unit: Double? = nil) -> Layout {
    let square = Double(boardSize) / 8
    let board = Rect(width: boardSize, height: boardSize)
    return Layout(
      bounds: board, board: BoardGeometry(bounds: board, orientation: orientation),
      unit: unit ?? max(square, min(square * 1.5, 48)), border: look.border(around: boardSize))
  }

  private func height(of panel: Panel, width: Int, in layout: Layout) -> Int {
    guard panels.contains(panel) else { return 0 }
    if let units = fixedHeights[panel] { return layout.pixels(units) }
    switch panel {
    case .logo: return layout.pixels(0.72)
    case .heading: return layout.pixels(headingLines > 1 ? 0.98 : 0.6)
    case .bars: return layout.pixels(2.0 / 3)
    case .evaluation: return layout.pixels(look.evaluationBar == .horizontal ? 0.28 : 0.4)
    case .graph: return layout.pixels(1.05)
    case .moveList, .status, .legend: return layout.pixels(0.56)
    case .caption: return layout.pixels(0.36) + captionHeight(width, layout.unit)
    case .comments: return layout.pixels(0.26 + 0.31 * Double(commentLines(width, layout.unit)))
    }
  }

  /// Panels above and below the board, and the move list in a column at its right.
  func stacked(boardSize: Int, unit: Double? = nil, listHeight: Int? = nil) -> Layout {
    var layout = empty(boardSize: boardSize, unit: unit)
    let gauge = height(of: .evaluation, width: 0, in: layout)
    let left = look.evaluationBar == .horizontal ? 0 : gauge
    let isStrip = look.moveList.map { $0 == .strip } ?? (look.canvas != nil)
    var y = 0
    let framed = boardSize + 2 * layout.border
    var width = framed + left
    func row(_ height: Int) -> Rect {
      defer { y += height }
      return Rect(y: y, width: width, height: height)
    }
    func row(_ panel: Panel) -> Rect? {
      panels.contains(panel) ? row(height(of: panel, width: width, in: layout)) : nil
    }

    if hasLogoOnTop { layout.logo = row(.logo) }
    layout.heading = row(.heading)
    let top = row(.bars)
    var middle = row(framed)
    if left > 0 {
      layout.evaluation = middle.cut(left, from: .left)
    } else {
      layout.evaluation = row(.evaluation)
    }
    layout.board = BoardGeometry(
      bounds: middle.inset(x: layout.border, y: layout.border), orientation: orientation)
    if let top, let bottom = row(.bars) { layout.bars = BySide { $0 == orientation ? bottom : top } }
    layout.legend = row(.legend)
    layout.caption = row(.caption)
    layout.graph = row(.graph)
    layout.comments = row(.comments)
    if isStrip { layout.moveList = listHeight.map(row) ?? row(.moveList) }
    layout.status = row(.status)
    if !hasLogoOnTop { layout.logo = row(.logo) }
    if !isStrip, panels.contains(.moveList) {
      layout.moveList = Rect(x: width, width: layout.pixels(3.2), height: y)
      width += layout.pixels(3.2)
    }
    layout.bounds = Rect(width: width, height: y)
    return layout
  }

  /// The largest stack that fits. Spare height goes to larger panels, then to the move list.
  private func fitted(in canvas: Rect) -> Layout {
    func fits(_ layout: Layout) -> Bool {
      layout.bounds.width <= canvas.width && layout.bounds.height <= canvas.height
    }
    let isTall = canvas.isTall
    func attempt(_ size: Int, listHeight: Int? = nil) -> Layout {
      stacked(boardSize: size, unit: isTall ? Double(size) / 8 * 1.15 : nil, listHeight: listHeight)
    }
    var low = 8
    var high = min(canvas.width, canvas.height, look.size ?? .max)
    while low < high {
      let middle = (low + high + 1) / 2
      if fits(attempt(middle)) { low = middle } else { high = middle - 1 }
    }
    var layout = attempt(low)
    if let list = layout.moveList, look.moveList == nil {
      // Phones lay their own controls over the top and the bottom of a tall picture.
      let spare = canvas.height - layout.bounds.height - (isTall ? layout.pixels(1.2) : 0)
      if spare > layout.pixels(0.6) { layout = attempt(low, listHeight: list.height + spare) }
    }
    return layout.placed(
      x: (canvas.width - layout.bounds.width) / 2, y: (canvas.height - layout.bounds.height) / 2, in: canvas)
  }

  /// The board at the left, and the panels in a column beside it with each player at their own end.
  private func sideBySide(in canvas: Rect) -> Layout {
    let margin = canvas.height / 24
    var room = min(canvas.height - 2 * margin, canvas.width * 3 / 5)
    var layout: Layout
    var below: (legend: Int, caption: Int)
    // The board gives way to what stands under it.
    repeat {
      let boardSize = min(look.boardSize(within: room), look.size ?? .max)
      layout = empty(boardSize: boardSize, unit: Double(boardSize) / 8 * 1.15)
      let width = layout.framedBoard.width
      below = (height(of: .legend, width: width, in: layout), height(of: .caption, width: width, in: layout))
      room -= 8
    } while room > 16 && layout.framedBoard.height + below.legend + below.caption > canvas.height - 2 * margin
    let size = layout.framedBoard.width
    let tall = size + below.legend + below.caption
    let gauge = height(of: .evaluation, width: 0, in: layout)
    let widest = size + gauge + margin + layout.pixels(8)
    var rest = canvas.inset(x: max(margin, (canvas.width - widest) / 2), y: (canvas.height - tall) / 2)
    rest.height = tall
    var left = rest.cut((gauge > 0 ? layout.pixels(0.4) : 0) + size, from: .left)
    if below.caption > 0 { layout.caption = left.cut(below.caption, from: .bottom) }
    if below.legend > 0 { layout.legend = left.cut(below.legend, from: .bottom) }
    if gauge > 0 { layout.evaluation = left.cut(layout.pixels(0.4), from: .left) }
    layout.board = BoardGeometry(
      bounds: left.inset(x: layout.border, y: layout.border), orientation: orientation)
    layout.bounds = canvas
    rest.cut(margin - layout.padding, from: .left)
    rest.width += min(layout.padding, margin)
    func take(_ panel: Panel, from edge: Rect.Edge) -> Rect? {
      panels.contains(panel) ? rest.cut(height(of: panel, width: rest.width, in: layout), from: edge) : nil
    }
    layout.logo = take(.logo, from: hasLogoOnTop ? .top : .bottom)
    if fitsOnCard, !look.isReel, panels.isDisjoint(with: [.moveList, .graph, .comments]) {
      rest.cut(margin / 2, from: .left)
      layout.card = rest
      return layout
    }
    if !panels.contains(.moveList) {
      // With nothing to stretch, the panels stand together beside the middle of the board.
      let stack: [Panel] = [.heading, .bars, .bars, .graph, .comments, .status]
      let used = stack.map { height(of: $0, width: rest.width, in: layout) }.reduce(0, +)
      rest = rest.inset(x: 0, y: max(rest.height - used, 0) / 2)
    }
    layout.heading = take(.heading, from: .top)
    layout.status = take(.status, from: .bottom)
    if let top = take(.bars, from: .top), let bottom = take(.bars, from: .bottom) {
      layout.bars = BySide { $0 == orientation ? bottom : top }
    }
    layout.graph = take(.graph, from: .bottom)
    layout.comments = take(.comments, from: .bottom)
    if panels.contains(.moveList), rest.height >= layout.pixels(0.5) { layout.moveList = rest }
    return layout
  }
}

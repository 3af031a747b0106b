import ChessCore
import Drawing

extension LayoutPlanner {
  /// A reel has the usual panels, but its heading is a hook, and its status and comments are one narration.
  func planReel() -> Layout {
    var planner = self
    if !panels.isDisjoint(with: [.comments, .status]) { planner.panels.insert(.status) }
    planner.panels.remove(.comments)
    planner.fixedHeights = [.heading: 1.9, .status: panels.contains(.comments) ? 2.2 : setsTask ? 2.15 : 1.7]
    var layout =
      look.canvas.flatMap { $0.bounds.isTall ? planner.forPhone($0.bounds) : nil } ?? planner.planPlain()
    layout.hook = layout.heading.take()
    layout.narration = layout.status.take()
    return layout
  }

  /// Keeps clear of what Shorts, Reels and TikTok lay over a video: their tabs at the top, the account and its
  /// description at the bottom, and buttons at the right. The hook takes the height that is left over.
  private func forPhone(_ canvas: Rect) -> Layout {
    /// From pixels of a 1080x1920 video.
    func across(_ pixels: Int) -> Int { canvas.width * pixels / 1080 }
    func down(_ pixels: Int) -> Int { canvas.height * pixels / 1920 }
    // The hook's and the narration's own margins lie in the top tenth and the bottom fifth.
    let (top, height) = (down(176), down(1376))
    let hasBars = panels.contains(.bars)
    let unit = Double(across(hasBars ? 108 : 120))
    let secondLine = titleLength > 40 ? 0.3 : 0
    let leastHook = 1.33 + secondLine
    var planner = self
    planner.fixedHeights[.heading] = leastHook
    planner.fixedHeights[.bars] = 0.59
    planner.fixedHeights[.graph] = 0.85
    if hasBars { planner.fixedHeights[.status] = min(fixedHeights[.status] ?? 0, 1.93 - secondLine) }
    func stack(_ size: Int) -> Layout { planner.stacked(boardSize: size, unit: unit) }

    let widest = across(look.border(around: canvas.width) > 0 ? 880 : 896)
    var size = min(max(widest / 8 * 8, 8), look.size ?? .max)
    // A logo, a border or one more panel reaches towards the description before the board gives way.
    func fits(_ layout: Layout) -> Bool {
      layout.bounds.height <= height + down(96) && layout.bounds.width <= canvas.width
    }
    while size > 16, !fits(stack(size)) { size -= 8 }
    let spare = height - stack(size).bounds.height
    planner.fixedHeights[.heading] = min(leastHook + max(Double(spare - 1) / unit, 0), 2.6)
    var layout = stack(size)
    layout.alignPanelsWithBoard()

    let board = layout.board.bounds
    let centred = (canvas.width - size) / 2
    let corner = (
      x: min(centred, across(960) - size, canvas.width - layout.bounds.width + board.x),
      y: top + max(height - layout.bounds.height, 0) / 2 + board.y
    )
    // Video is coded in blocks of 16 pixels, and squares that fill whole blocks take far less work.
    let block = size % (8 * 16) == 0 ? 16 : 1
    return layout.placed(
      x: max(corner.x / block * block - board.x, 0), y: (corner.y + block / 2) / block * block - board.y,
      in: canvas)
  }
}

extension Layout {
  /// Only an evaluation bar and a border reach into the margins.
  fileprivate mutating func alignPanelsWithBoard() {
    let squares = board.bounds
    func aligned(_ panel: Rect) -> Rect {
      Rect(x: squares.x, y: panel.y, width: squares.width, height: panel.height)
    }
    for panel in [\Layout.heading, \.graph, \.status, \.logo] {
      self[keyPath: panel] = self[keyPath: panel].map(aligned)
    }
    // A list may also be a column beside the board.
    if let strip = moveList, strip.x < squares.right { moveList = aligned(strip) }
    bars = bars.map { bars in BySide { aligned(bars[$0]) } }
  }
}

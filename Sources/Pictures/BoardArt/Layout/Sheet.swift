import Drawing

/// A page of small pictures with captions: a contact sheet, or a game's diagrams to print.
package struct Sheet: Sendable {
  /// From one caption line to the next, as a multiple of the text's size.
  static let captionLeading: Double = 1.55
  static let margin: Int = 170
  /// The room for a comment, as a share of the board's edge.
  private static let commentShare: Double = 0.42

  /// The edge that each picture must have.
  package let boardSize: Int
  package private(set) var capacity: Int
  package private(set) var bounds: Rect
  let columns: Int
  let captionLines: Int
  /// Whether its grid follows from the number of its boards.
  package private(set) var isAuto: Bool = false
  /// Whether it is only as large as its cells need.
  private var isTight: Bool = false
  /// Where the cells go, each with a gap after it.
  private(set) var area: Rect
  let pitch: (x: Int, y: Int)
  let textSize: Double
  let commentSize: Rect
  let headingSize: Double
  /// Nil on paper.
  let look: Look?
  let paper: Paper?
  let style: PanelColors
  let logo: Logo?
  private(set) var headingRect: Rect
  /// The strip at whose end the logo stands. At the top it is the heading's.
  private(set) var logoRect: Rect

  /// Just large enough for boards of a given size.
  private init(
    columns: Int, rows: Int, boardSize: Int, look: Look, hasHeading: Bool, hasComments: Bool,
    captionLines: Int
  ) {
    isTight = true
    self.captionLines = captionLines
    let gap = max(boardSize / 16, 6)
    self.boardSize = boardSize
    self.columns = columns
    self.look = look
    paper = nil
    style = PanelColors(of: look)
    logo = look.shownLogo
    capacity = columns * rows
    textSize = max(Double(boardSize) / 17, 8)
    commentSize = Rect(width: boardSize, height: hasComments ? Int(Double(boardSize) * Self.commentShare) : 0)
    let captionHeight = Self.height(ofCaptionLines: captionLines, textSize: textSize)
    pitch = (boardSize + gap, boardSize + captionHeight + commentSize.height + gap * captionLines / 2)
    headingSize = max(textSize * 1.6, Double(columns * pitch.x) / 52)
    headingRect = Rect(
      x: gap, y: gap / 2, width: columns * pitch.x - gap,
      height: hasHeading || logo?.corner.isTop == true ? Int(headingSize * 1.9) : 0)
    area = Rect(x: gap, y: gap + headingRect.height, width: columns * pitch.x, height: rows * pitch.y)
    let hasFooter = logo?.corner.isTop == false
    logoRect =
      hasFooter
      ? Rect(x: gap, y: area.bottom, width: headingRect.width, height: Int(headingSize * 1.9)) : headingRect
    bounds = Rect(width: area.right, height: hasFooter ? logoRect.bottom + gap / 2 : area.bottom)
  }

  /// Around boards of the look's size, or with the largest that fit into its canvas. Nil if none does.
  package init?(
    columns: Int, rows: Int, look: Look, hasHeading: Bool, hasComments: Bool, captionLines: Int = 2
  ) {
    func sheet(_ size: Int) -> Sheet {
      Sheet(
        columns: columns, rows: rows, boardSize: size, look: look, hasHeading: hasHeading,
        hasComments: hasComments, captionLines: captionLines)
    }
    guard let canvas = look.canvas?.bounds else {
      self = sheet(look.size ?? Look.defaultSize)
      return
    }
    let largest = look.size ?? max(min(canvas.width / columns, canvas.height / rows), 16)
    guard let size = (16...largest).last(where: { canvas.contains(sheet($0).bounds) }) else { return nil }
    self = sheet(size)
    let dx = (canvas.width - bounds.width) / 2
    let dy = (canvas.height - bounds.height) / 2
    area = area.offset(x: dx, y: dy)
    headingRect = headingRect.offset(x: dx, y: dy)
    logoRect = logoRect.offset(x: dx, y: dy)
    bounds = canvas
    isTight = false
  }

  /// The same sheet as one of a grid that follows from the number of boards, up to a capacity.
  package func auto(upTo capacity: Int) -> Sheet {
    var sheet = self
    sheet.capacity = capacity
    sheet.isAuto = true
    return sheet
  }

  /// Without the room for a second player, if no cell has one and no size is to be kept.
  func trimmed(toCaptionLines count: Int) -> Sheet {
    guard isTight, let look, count < captionLines else { return self }
    return Sheet(
      columns: columns, rows: capacity / columns, boardSize: boardSize, look: look,
      hasHeading: !headingRect.isEmpty, hasComments: !commentSize.isEmpty, captionLines: count)
  }

  static func height(ofCaptionLines count: Int, textSize: Double) -> Int {
    Int(textSize * 2) + (count - 1) * Int(textSize * captionLeading)
  }

  /// The largest boards that fit on a page.
  package init(columns: Int, rows: Int, paper: Paper, logo: Logo? = nil, hasComments: Bool) {
    captionLines = 1
    self.columns = columns
    capacity = columns * rows
    look = nil
    self.paper = paper
    headingSize = 64
    style = PanelColors(.light)
    self.logo = logo
    bounds = paper.bounds
    var room = bounds.inset(x: Self.margin, y: Self.margin)
    headingRect = Rect(x: room.x, y: room.y - 20, width: room.width, height: 110)
    logoRect =
      logo?.corner.isTop == false
      ? Rect(x: room.x, y: room.bottom + 10, width: room.width, height: 90) : headingRect
    room.cut(130, from: .top)
    let share = hasComments ? Self.commentShare : 0
    let across = Double(room.width) / (Double(columns) * 1.1 - 0.1)
    let down = Double(room.height) / Double(rows) / (1.17 + share)
    boardSize = max(Int(min(across, down)) / 8 * 8, 64)
    textSize = min(max(Double(boardSize) / 19, 10), 44)
    let commentHeight = Int(Double(boardSize) * share)
    // A comment may be wider than its board, where the page has the room.
    let cellWidth =
      hasComments ? max(min(room.width / columns - boardSize / 10, boardSize * 3 / 2), boardSize) : boardSize
    commentSize = Rect(width: cellWidth, height: commentHeight)
    pitch = (
      min((room.width - cellWidth) / max(columns - 1, 1), cellWidth + boardSize / 4),
      min(room.height / rows, boardSize * 4 / 3 + commentHeight)
    )
    area = room.inset(x: (room.width - cellWidth - pitch.x * (columns - 1)) / 2, y: 0)
  }
}

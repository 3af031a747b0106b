import Drawing

/// A page of small pictures with captions: a contact sheet, or a worksheet to print.
package struct Sheet: Sendable {
  package enum Paper: String, CaseIterable, Sendable {
    case a4, letter

    /// Points for each pixel of a page. Text and lines are vectors, so this only sets how finely things
    /// can be placed.
    package static let scale: Double = 0.25

    var bounds: Rect { self == .a4 ? Rect(width: 2381, height: 3368) : Rect(width: 2448, height: 3168) }
  }

  package struct Cell: Sendable {
    let picture: Picture
    let caption: String
    /// Fainter, at the right.
    let note: String?

    package init(_ picture: Picture, caption: String, note: String?) {
      self.picture = picture
      self.caption = caption
      self.note = note
    }
  }

  /// The edge that each picture must have.
  package let boardSize: Int
  package let capacity: Int

  private let bounds: Rect
  private let columns: Int
  /// Where the cells go, each with a gap after it.
  private let area: Rect
  private let pitch: (x: Int, y: Int)
  private let textSize: Double
  private let style: PanelStyle
  private let isPaper: Bool

  private static let margin: Int = 170

  /// Just large enough for boards of a given size.
  package init(columns: Int, rows: Int, boardSize: Int, style: PanelStyle) {
    let gap = max(boardSize / 16, 6)
    textSize = max(Double(boardSize) / 19, 8)
    pitch = (boardSize + gap, boardSize + Int(textSize * 2) + gap / 2)
    area = Rect(x: gap, y: gap, width: columns * pitch.x, height: rows * pitch.y)
    bounds = Rect(width: area.right, height: area.bottom)
    (self.boardSize, self.columns, capacity, self.style, isPaper) = (
      boardSize, columns, columns * rows, style, false
    )
  }

  /// The largest boards that fit on a page.
  package init(columns: Int, rows: Int, paper: Paper) {
    bounds = paper.bounds
    var room = bounds.inset(x: Self.margin, y: Self.margin)
    room.cut(130, from: .top)
    boardSize = max(
      Int(min(Double(room.width) / (Double(columns) * 1.1 - 0.1), Double(room.height) / Double(rows) / 1.17))
        / 8 * 8, 64)
    textSize = min(max(Double(boardSize) / 19, 10), 44)
    pitch = (
      min((room.width - boardSize) / max(columns - 1, 1), boardSize * 5 / 4),
      min(room.height / rows, boardSize * 4 / 3)
    )
    area = room.inset(x: (room.width - boardSize - pitch.x * (columns - 1)) / 2, y: 0)
    (self.columns, capacity, style, isPaper) = (columns, columns * rows, .light, true)
  }

  package var pixelCount: Int { bounds.width * bounds.height }

  package func page(_ cells: [Cell], heading: String? = nil, number: Int = 1, typesetter: any Typesetter)
    -> Picture
  {
    var layers = [furniture(heading: heading, number: number)]
    for (index, cell) in cells.enumerated() {
      let (x, y) = (area.x + index % columns * pitch.x, area.y + index / columns * pitch.y)
      layers += cell.picture.layers.map { $0.map { $0.offset(x: x, y: y) } }
      var line = Rect(x: x, y: y + boardSize, width: boardSize, height: Int(textSize * 2))
      var texts: [Item] = []
      if let note = cell.note.map({ Text($0, style.faintText, size: textSize, alignment: .right) }) {
        texts.append(
          Item(
            note,
            in: line.cut(min(Int(typesetter.measure(note).width + textSize / 2), boardSize / 2), from: .right)
          ))
      }
      layers.append(texts + [Item(Text(cell.caption, style.text, bold: true, size: textSize), in: line)])
    }
    return Picture(width: bounds.width, height: bounds.height, layers: layers)
  }

  /// Pages of answers in two columns, each after its number.
  package func answerPages(
    _ answers: [(label: String, text: String)], firstNumber: Int, typesetter: any Typesetter,
    _ visit: (Picture) throws -> Void
  ) rethrows {
    var room = bounds.inset(x: Self.margin, y: Self.margin)
    room.cut(130, from: .top)
    var (rest, number) = (answers[...], firstNumber)
    while !rest.isEmpty {
      var items = furniture(heading: "Solutions", number: number)
      for left in [room.x, room.x + room.width / 2 + 40] {
        var column = Rect(x: left, y: room.y, width: room.width / 2 - 40, height: room.height)
        while let answer = rest.first {
          let text = Text(
            [Text.Run(answer.text, style.text)], size: 40, maxWidth: Double(column.width - 130), maxLines: 40)
          let height = typesetter.measure(text).lines * Int(text.lineHeight) + 24
          guard height <= column.height else { break }
          let label = Text(answer.label, style.text, bold: true, size: 40, alignment: .right)
          items.append(
            Item(
              in: column.cut(height, from: .top),
              [.text(label, at: Point(108, 44)), .text(text, at: Point(130, 44))]))
          rest.removeFirst()
        }
      }
      try visit(Picture(width: bounds.width, height: bounds.height, layers: [items]))
      number += 1
    }
  }

  private func furniture(heading: String?, number: Int) -> [Item] {
    guard isPaper else { return [Item(style.background, in: bounds)] }
    var room = bounds.inset(x: Self.margin, y: Self.margin - 90)
    let folio = Item(
      Text(String(number), style.faintText, size: 36, alignment: .centre), in: room.cut(70, from: .bottom))
    room.cut(70, from: .top)
    return [folio]
      + (heading.map { [Item(Text($0, style.text, bold: true, size: 64), in: room.cut(110, from: .top))] }
        ?? [])
  }
}

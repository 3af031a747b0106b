import Drawing

/// What stands on a sheet.
extension Sheet {
  package struct Cell: Sendable {
    let picture: Picture
    let caption: Caption
    let comment: String?

    package init(_ picture: Picture, caption: Caption, comment: String?) {
      self.picture = picture
      self.caption = caption
      self.comment = comment
    }
  }

  /// - Returns: The page, and how many of its comments had to be cut short.
  package func page(_ cells: [Cell], heading: String?, number: Int = 1, typesetter: any Typesetter)
    -> (picture: Picture, cutComments: Int)
  {
    var layers = [furniture(heading: heading, number: number, typesetter: typesetter)]
    var cutComments = 0
    let setter = CaptionSetter(on: self, for: cells.map(\.caption), typesetter: typesetter)
    for (index, cell) in cells.enumerated() {
      // Where nothing is to follow, a short last row stands in the middle.
      let vacancies = isAuto && look != nil ? max((index / columns + 1) * columns - cells.count, 0) : 0
      let x = area.x + index % columns * pitch.x + vacancies * pitch.x / 2
      let y = area.y + index / columns * pitch.y
      if let look, style.needsPlates {
        let rim = (pitch.x - boardSize) / 3
        layers.append([
          look.plate(
            Rect(x: x - rim, y: y - rim, width: boardSize + 2 * rim, height: pitch.y - rim),
            radius: Double(rim))
        ])
      }
      layers += cell.picture.layers.map { $0.map { $0.offset(x: x, y: y) } }
      var texts = setter.items(of: cell.caption).map { $0.offset(x: x, y: y + boardSize) }
      let bottom = y + boardSize + Self.height(ofCaptionLines: cell.caption.lineCount, textSize: textSize)
      if let comment = cell.comment, !commentSize.isEmpty {
        let (text, isCut) = set(comment, typesetter: typesetter)
        texts.append(
          Item(in: commentSize.offset(x: x, y: bottom), [.text(text, at: Point(0, text.size.rounded()))])
        )
        cutComments += isCut ? 1 : 0
      }
      layers.append(texts)
    }
    var picture = Picture(width: bounds.width, height: bounds.height, layers: layers)
    picture.isTransparent = look?.shownBackground == .transparent
    return (picture, cutComments)
  }

  /// A long comment is set smaller before it is cut.
  private func set(_ comment: String, typesetter: any Typesetter) -> (text: Text, isCut: Bool) {
    let run = Text.Run(lines: comment, style.text)
    let whole = Text([run], size: textSize, maxWidth: Double(commentSize.width), maxLines: 100)
    let (text, isCut) = typesetter.shrink(whole, toHeight: commentSize.height)
    return (text, isCut || run.string.unicodeScalars.count < comment.unicodeScalars.count)
  }

  /// What every page has: its background or its number, the logo and the heading.
  private func furniture(heading: String?, number: Int, typesetter: any Typesetter) -> [Item] {
    var room = bounds.inset(x: Self.margin, y: Self.margin - 90)
    let folio = Text(String(number), style.faintText, size: 36, alignment: .centre)
    var items = look?.backdrop(in: bounds) ?? [Item(folio, in: room.cut(70, from: .bottom))]
    var line = headingRect
    if let logo {
      let mark = logo.item(in: logoRect)
      items.append(mark)
      if logo.corner.isTop {
        line.cut(mark.bounds.width + line.height / 2, from: logo.corner.isLeft ? .left : .right)
      }
    }
    guard let heading else { return items }
    if let look, style.needsPlates {
      items.append(look.plate(line, radius: Double(line.height) / 8))
      line = line.inset(x: line.height / 4, y: 0)
    }
    let title = Text(heading, style.text, bold: true, size: headingSize)
    return items + [Item(typesetter.shrink(title, toFit: Double(line.width) - 1), in: line)]
  }
}

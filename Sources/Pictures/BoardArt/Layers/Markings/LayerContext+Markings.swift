import ChessCore
import Drawing
import Storyboards

/// Draws markings of every kind, whichever layer they come from.
extension LayerContext {
  /// Those on squares in their order, the arrows and lines above them, and the labels on top.
  func items(of markings: [Marking]) -> [Item] {
    let courses = courses(of: markings.filter { $0.isStroke && $0.from != $0.to })
    let marks = markings.filter { !$0.isStroke }
    return marks.compactMap(item) + items(of: courses)
      + marks.compactMap(label)
      + courses.compactMap { label(of: $0.arrow, at: $0.labelCentre) }
  }

  /// They keep off the symbols of the whole position, which other layers draw.
  private func courses(of strokes: [Marking]) -> [ArrowCourse] {
    guard !strokes.isEmpty else { return [] }
    var symbols = Bitboard.empty
    for mark in painter.shows(.marks) ? markings : [] {
      if case .symbol(let symbol) = mark.kind, symbol != .frame { symbols = symbols | Bitboard(mark.from) }
    }
    return ArrowCourse.plan(
      strokes, on: board, occupied: beat.lineup.occupied, symbols: symbols, knights: painter.look.knightArrows
    )
  }

  /// Of a marking on squares, without its label.
  func item(of mark: Marking) -> Item? {
    let rect = board.rect(of: mark.from)
    let edge = board.square
    let brush = Brush(mark)
    switch mark.kind {
    case .arrow, .line:
      return nil
    case .fill:
      let color = brush.color.opacity(brush.opacity)
      let art = Art(width: rect.width, height: rect.height, solid: color, isKept: brush.opacity == 1)
      return Item(art, x: rect.x, y: rect.y)
    case .ring:
      let ring = Path.circle(rect.local.centre, radius: edge * 29.5 / 64)
      return brush.item(in: rect, [.stroke(ring, brush.color, width: edge * 4.5 / 64)])
    case .outline(let squares):
      return outline(of: squares, with: brush)
    case .symbol(let symbol):
      return brush.item(in: rect, commands(of: symbol, for: mark, in: brush.color))
    }
  }

  /// Those of one opacity fade together. An opaque one stays apart, and so keeps its colour in a palette.
  private func items(of courses: [ArrowCourse]) -> [Item] {
    var groups: [(brush: Brush, courses: [ArrowCourse])] = []
    for course in courses {
      let brush = Brush(course.arrow)
      if brush.opacity < 1, let index = groups.firstIndex(where: { $0.brush.opacity == brush.opacity }) {
        groups[index].courses.append(course)
      } else {
        groups.append((brush, [course]))
      }
    }
    return groups.map { brush, courses in
      let bounds = courses.reduce(Rect(width: 0, height: 0)) { $0.union(board.bounds(of: $1.arrow)) }
      return brush.item(in: bounds, courses.flatMap { $0.commands(from: bounds.origin) })
    }
  }

  /// Just inside the region, so that it is whole at the board's edge, and two regions can touch.
  private func outline(of squares: Bitboard, with brush: Brush) -> Item? {
    guard !squares.isEmpty else { return nil }
    let bounds = squares.reduce(Rect(width: 0, height: 0)) { $0.union(board.rect(of: $1)) }
    let width = max(Int((board.square * 0.075).rounded()), 1)
    var commands: [Command] = []
    for square in squares {
      let (column, row) = board.cell(of: square)
      for (x, y) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
      where board.square(column: column + x, row: row + y).map(squares.contains) != true {
        var part = board.rect(of: square).offset(x: -bounds.x, y: -bounds.y)
        if x != 0 { part = part.cut(width, from: x < 0 ? .left : .right) }
        if y != 0 { part = part.cut(width, from: y < 0 ? .top : .bottom) }
        // Neighbours overlap along the line, so that no seam shows when vector output is scaled.
        if x == 0, board.square(column: column + 1, row: row).map(squares.contains) == true {
          part.width += 1
        }
        if y == 0, board.square(column: column, row: row + 1).map(squares.contains) == true {
          part.height += 1
        }
        commands.append(.fill(.rectangle(part), brush.color))
      }
    }
    return brush.item(in: bounds, commands)
  }

  /// Of a marking on squares.
  func label(of mark: Marking) -> Item? {
    label(of: mark, at: board.rect(of: mark.from).centre + Point(0, board.square * 0.36))
  }

  private func label(of marking: Marking, at centre: Point) -> Item? {
    guard let label = marking.label else { return nil }
    let edge = board.square
    let color = Brush(marking).color
    let bounds = board.bounds
    let text = Text(
      label, color.luma > 0.6 ? .black : .white, bold: true, size: max(edge * 0.2, 7), alignment: .centre)
    let height = Int(text.size * 1.55)
    let width = min(max(width(of: text) + height * 2 / 3, height), Int(edge * 3))
    let rect = Rect(
      x: min(max(Int(centre.x) - width / 2, bounds.x), bounds.right - width),
      y: min(Int(centre.y) - height / 2, bounds.bottom - height), width: width, height: height)
    return Item(text, in: rect, under: [.fill(.rectangle(rect.local, radius: edge), color)])
  }
}

extension BoardGeometry {
  /// The squares that an arrow can touch.
  func bounds(of marking: Marking) -> Rect { rect(of: marking.from).union(rect(of: marking.to)) }
}

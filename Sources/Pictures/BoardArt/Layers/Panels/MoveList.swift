import ChessCore
import Drawing
import Storyboards

extension LayerID {
  /// The moves, following the current one.
  public static let moveList: LayerID = LayerID("move-list", "the moves, following the current one")
}

extension Layer {
  /// A score sheet that turns its page as the game goes on, or one line of moves where it is low.
  static let moveList: Layer = Layer(
    id: .moveList, isOn: .when { $1.hasRoomToFill },
    panel: .moveList,
    hasContent: { !$0.moves.isEmpty }, refresh: .eachBeat
  ) { context in
    guard let panel = context.layout.moveList else { return [] }
    let sheet = ScoreSheet(context: context)
    return panel.height < context.layout.pixels(1) ? sheet.strip(in: panel) : sheet.table(in: panel)
  }
}

private struct ScoreSheet {
  /// Tells a move of the main line, or a number, from all others that a painter draws.
  private struct CellPlace: Hashable {
    let index: Int
    /// Below zero for a move that has been played, zero for the current one.
    var tense: Int = 0
    let x: Int
    let y: Int
  }

  private struct CellKey: Hashable {
    let text: Text
    let size: Rect
  }

  let context: LayerContext
  private var unit: Double { context.layout.unit }
  /// The index of the move just played; -1 at the start.
  private var current: Int { context.beat.ply + (context.beat.variation?.count ?? 0) - 1 }

  /// A side line takes the place of the main line from where it branches off.
  private func move(_ index: Int) -> ListedMove? {
    let main = context.storyboard.moves
    let ply = context.beat.ply
    guard let variation = context.beat.variation, index >= ply else {
      return main.indices.contains(index) ? main[index] : nil
    }
    return variation.indices.contains(index - ply) ? variation[index - ply] : nil
  }

  /// In a lesson the sides need not take turns, so each move has a row of its own.
  private var isLesson: Bool { context.beat.position.isLesson }
  /// 1 if the first row has only Black's move.
  private var skew: Int { !isLesson && move(0)?.side == .black ? 1 : 0 }

  /// The index of a side's move in a row of the table; -1 for none.
  private func index(inRow row: Int, of side: Side) -> Int {
    guard isLesson else { return row * 2 - skew + (side == .white ? 0 : 1) }
    return move(row)?.side == side ? row : -1
  }

  /// Whole pages rather than scrolling: the eye keeps its place, and a GIF repaints only two cells a move.
  func table(in panel: Rect) -> [Item] {
    let card = panel.inset(x: context.layout.padding, y: context.layout.padding)
    let inner = card.inset(x: context.layout.pixels(0.08), y: context.layout.pixels(0.07))
    let rows = max(inner.height / context.layout.pixels(0.38), 1)
    let columns = max(inner.width / context.layout.pixels(2.7), 1)
    let width = inner.width / columns
    let height = inner.height / rows
    let first = max(current + skew, 0) / (isLesson ? 1 : 2) / (rows * columns) * (rows * columns)

    // Text is painted faster on a plain colour than on the rounded card.
    var items = context.painter.memo(LayerID.moveList) {
      [Item(in: card, [context.chip(card, context.style.card)]), Item(context.style.card, in: inner)]
    }
    for slot in 0..<rows * columns {
      let (white, black) = (index(inRow: first + slot, of: .white), index(inRow: first + slot, of: .black))
      guard let number = (move(white) ?? move(black))?.number else { break }
      var rest = Rect(
        x: inner.x + slot / rows * width, y: inner.y + slot % rows * height, width: width, height: height)
      let box = rest.cut(context.layout.pixels(0.46), from: .left)
      items.append(
        context.painter.memo(CellPlace(index: number, x: box.x, y: box.y)) {
          cell(Text("\(number).", context.style.faintText, size: unit * 0.2, alignment: .right), in: box)
        })
      rest.cut(context.layout.pixels(0.06), from: .left)
      items += cells(white, numbered: false, in: rest.cut(rest.width / 2, from: .left))
      items += cells(black, numbered: false, in: rest)
    }
    return items
  }

  func strip(in panel: Rect) -> [Item] {
    var rest = panel.inset(x: context.layout.padding / 2, y: context.layout.pixels(0.08))
    let perPage = max(rest.width / context.layout.pixels(2.6), 1) * 2
    // The last page is filled up with the moves before it.
    let count = context.beat.variation == nil ? context.storyboard.moves.count : current + 1
    let first =
      min(max(current + skew, 0) / perPage * perPage, max((count + skew + 1) / 2 * 2 - perPage, 0)) - skew
    let pair = rest.width * 2 / perPage
    return (first..<first + perPage).flatMap { index in
      let isWhite = (index + skew) % 2 == 0
      return cells(
        index, numbered: isWhite || index == 0 || isLesson,
        in: rest.cut(pair * (isLesson ? 50 : isWhite ? 58 : 42) / 100, from: .left))
    }
  }

  private func cells(_ index: Int, numbered: Bool, in rect: Rect) -> [Item] {
    guard context.beat.variation == nil || index < context.beat.ply else {
      return makeCells(index, numbered: numbered, in: rect)
    }
    return context.painter.memo(
      CellPlace(index: index, tense: (index - current).signum(), x: rect.x, y: rect.y)
    ) {
      makeCells(index, numbered: numbered, in: rect)
    }
  }

  private func makeCells(_ index: Int, numbered: Bool, in rect: Rect) -> [Item] {
    guard let move = move(index) else { return [] }
    let isCurrent = index == current
    let style = context.style
    let isAside =
      context.beat.variation != nil && index >= context.beat.ply
      || context.storyboard.detour?.indices.contains(index) == true
    let ink = index > current ? style.faintText : style.text
    let plain = isAside ? style.accent.mixed(with: ink, 0.4) : ink
    let judged = move.judgement.flatMap {
      index < current ? Badge.glyph($0).color.mixed(with: style.text, 0.2) : nil
    }
    let text = Text(
      numbered ? move.numberedText : move.text, isCurrent ? style.textOnAccent : style.ink(judged ?? plain),
      bold: isCurrent,
      size: unit * 0.22)
    let lit = isCurrent ? [Item(in: rect, isShared: true, [context.chip(rect, style.accent)])] : []
    var box = rect
    box.cut(context.layout.pixels(0.08), from: .left)
    return lit + [cell(text, in: box)]
  }

  private func cell(_ text: Text, in rect: Rect) -> Item {
    let art = context.painter.memo(CellKey(text: text, size: rect.local)) {
      // A long move is set smaller, since an ellipsis would hide its square.
      var text = text
      let mayOverflow = Double(text.runs[0].string.count) * text.size * 0.7 > Double(rect.width)
      if mayOverflow { text.size *= min(Double(rect.width - 1) / Double(max(context.width(of: text), 1)), 1) }
      return Item(text, in: rect).art
    }
    return Item(art, x: rect.x, y: rect.y)
  }
}

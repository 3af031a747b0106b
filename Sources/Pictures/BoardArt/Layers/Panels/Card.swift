import ChessCore
import Drawing
import Storyboards

extension Layer {
  /// Beside the board on a wide canvas that has nothing to list: what the heading, the players' bars and the
  /// status would say, large enough for a link's preview. A puzzle's task leads.
  static let card: Layer = Layer(isOn: .when { $1.isSideBySide }, refresh: .eachBeat) { context in
    guard let box = context.layout.card?.inset(x: context.layout.padding, y: 0) else { return [] }
    var card = Card(context: context, width: box.width, unit: context.layout.unit)
    while card.height > box.height, card.unit > context.layout.unit * 0.3 {
      card = Card(context: context, width: box.width, unit: card.unit * 0.92)
    }
    return card.items.map { $0.offset(x: box.x, y: box.y + (box.height - card.height) / 2) }
  }
}

/// The lines of a card, from its top left corner down. Each has the same room in every beat.
private struct Card {
  let context: LayerContext
  let width: Int
  let unit: Double
  private(set) var items: [Item] = []
  private(set) var height: Int = 0

  init(context: LayerContext, width: Int, unit: Double) {
    self.context = context
    self.width = width
    self.unit = unit
    let (story, painter, style) = (context.storyboard, context.painter, context.style)
    let hasPlayers = painter.shows(.players)
    let solver = painter.shows(.status) ? story.task?.solver : nil
    let namesTurn = painter.shows(.status) && !hasPlayers && story.beats.allSatisfy { $0.moveText == nil }
    let titleLeads = !hasPlayers && solver == nil
    if painter.shows(.event), let title = story.title {
      add(title, titleLeads ? style.text : style.faintText, size: titleLeads ? 0.78 : 0.42, lines: 3)
    }
    let note = painter.shows(.opening) ? story.opening : painter.shows(.event) ? story.subtitle : nil
    if let note { add(note, style.faintText, bold: false, size: 0.34, gap: 0.08) }
    if let solver, let task = story.task {
      let isOpen = context.beat.solver != nil
      add(
        isOpen ? context.words.toMove[solver] : context.words.solution, style.text, size: 0.86, side: solver,
        gap: 0.3)
      add(task.words, style.title, size: 0.7, gap: 0.12)
    } else if namesTurn, context.beat.ending == nil {
      let side = context.beat.sideToMove
      add(context.words.toMove[side], style.text, size: height == 0 ? 0.86 : 0.56, side: side, gap: 0.3)
    }
    if hasPlayers { addPlayers(upTo: solver == nil ? 0.72 : 0.4) }
    if painter.shows(.status), !namesTurn || context.beat.ending != nil { addStatus() }
  }

  private mutating func addPlayers(upTo largest: Double) {
    let names = BySide { context.storyboard.players[$0]?.name ?? context.words.side[$0] }
    // Both in one size.
    let widest = Side.allCases.map {
      context.width(of: Text(names[$0], .black, bold: true, size: largest * unit))
    }
    let size =
      largest * min(max(Double(width - 4) / (Double(widest.reduce(1, max)) + largest * unit), 0.7), 1)
    for side in Side.allCases {
      let player = context.storyboard.players[side]
      add(
        names[side], context.style.text, size: size, side: side, gap: largest * (side == .white ? 0.7 : 0.36))
      let rating = context.painter.shows(.ratings) ? player?.rating : nil
      if let details = [player?.title, rating].joinedIfAny("  ") {
        add(details, context.style.faintText, bold: false, size: largest * 0.54, indent: size)
      }
    }
  }

  /// The result, or else the last move.
  private mutating func addStatus() {
    let beat = context.beat
    let standsAlone = height == 0
    var row = Rect(y: height + (height > 0 ? Int(unit * 0.4) : 0), width: width, height: Int(unit * 0.86))
    height = row.bottom
    guard let ending = beat.ending else {
      let words = beat.solver == nil ? [beat.moveText, beat.remark] : [beat.moveText]
      let text = Text(
        words.joinedIfAny("   ") ?? "", standsAlone ? context.style.text : context.style.faintText,
        bold: standsAlone, size: unit * (standsAlone ? 0.7 : 0.42))
      items.append(Item(context.painter.typesetter.shrink(text, toFit: Double(width - 2)), in: row))
      return
    }
    var text = context.resultText(ending, withReason: true)
    text.size = unit * 0.46
    text = context.painter.typesetter.shrink(text, toFit: Double(width) - unit * 0.6)
    row = row.cut(context.width(of: text) + Int(unit * 0.56), from: .left)
    items.append(Item(text, in: row, under: [context.chip(row, context.style.color(of: ending))]))
  }

  /// A text that is set smaller before it wraps, and wraps before it is cut.
  /// - Parameters:
  ///   - size: In units, like `gap` above it and `indent`.
  ///   - side: The one whose disc stands before it.
  private mutating func add(
    _ string: String, _ color: Color, bold: Bool = true, size: Double, side: Side? = nil, gap: Double = 0,
    indent: Double = 0, lines: Int = 2
  ) {
    let typesetter = context.painter.typesetter
    let left = Int((side == nil ? indent : size) * unit * 0.95)
    let room = Double(width - left)
    var text = Text(string, color, bold: bold, size: size * unit)
    let shrunk = typesetter.shrink(text, toFit: room - 2)
    let fitsOneLine = Double(context.width(of: shrunk)) <= room
    if fitsOneLine, lines == 2 || shrunk.size >= text.size * 0.85 { text = shrunk } else { text.size *= 0.78 }
    text.maxWidth = room
    text.maxLines = lines
    text.leading = 1.2
    let top = height + (height > 0 ? Int(gap * unit) : 0)
    let line = Int(text.lineHeight)
    let box = Rect(
      x: left, y: top, width: width - left, height: min(typesetter.measure(text).lines, lines) * line)
    // Accents and tails reach beyond tight lines.
    let spare = line / 6
    let baseline = text.baseline(centredOn: Double(spare + line / 2))
    items.append(Item(in: box.inset(x: 0, y: -spare), [.text(text, at: Point(0, baseline))]))
    if let side {
      let radius = size * unit * 0.33
      let place = Rect(y: top, width: left, height: line)
      items.append(Item(in: place, side.disc(at: Point(radius + 1, Double(line / 2)), radius: radius)))
    }
    height = box.bottom
  }
}

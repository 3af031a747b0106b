import Drawing
import Storyboards

extension LayerID {
  /// The last move, check, claimable draws and the result.
  public static let status: LayerID = LayerID(
    "status", "the last move, check, claimable draws and the result")
}

extension Layer {
  /// A line with the last move, or a puzzle's task, at the left and the state of the game at the right.
  /// Unasked, it appears only to name a side line, to hold a result that no player's bar can, or to fill a
  /// canvas.
  static let status: Layer = Layer(
    id: .status,
    isOn: .when { story, look in
      guard !look.hasTextBeside else { return false }
      let hasBars = story.hasPlayers && look.layers[.players] != false
      let setsTask = story.beats[0].solver != nil
      return story.hasSideLines || story.hasResult && !hasBars || look.hasRoomToFill && (!hasBars || setsTask)
    }, panel: .status, refresh: .eachBeat
  ) { context in
    guard var rest = context.layout.status?.inset(x: context.layout.padding, y: context.layout.pixels(0.07))
    else {
      return []
    }
    let beat = context.beat
    let style = context.style
    let size = context.layout.unit * 0.24
    let sideLineLength = context.storyboard.sideLineLength(of: beat)
    var items: [Item] = []
    let hasCaption = context.painter.shows(.caption)
    // With a caption at the left, the side to move goes to the right.
    let turn = context.words.toMove[beat.sideToMove]
    let task = beat.solver == nil ? nil : turn
    let remark =
      hasCaption ? task ?? beat.remark ?? turn : beat.remark ?? (task == nil ? nil : beat.moveText)
    let free = context.captionLine.map {
      rest.width - min(context.width(of: $0.text), $0.rect.width) - context.layout.padding
    }
    let room = min(free ?? .max, rest.width * 2 / 3)
    if let ending = beat.ending {
      let widths = context.resultWidths(of: ending)
      items.append(
        context.resultChip(
          ending, in: rest.cut(widths.whole <= room ? widths.whole : widths.short, from: .right)))
    } else if let remark, sideLineLength == 0 {
      let text = context.painter.typesetter.shrink(
        Text(remark, style.faintText, size: size, alignment: .right), toFit: Double(room - 2))
      items.append(
        Item(text, in: rest.cut(min(context.width(of: text) + 2, room), from: .right)))
    }
    rest.cut(context.layout.padding, from: .right)
    guard !hasCaption else { return items }
    guard sideLineLength > 0 else {
      return items + [
        Item(Text(task ?? beat.moveText ?? turn, style.text, bold: true, size: size), in: rest)
      ]
    }

    let shown = context.storyboard.sideLine(
      of: beat, last: max(rest.width / context.layout.pixels(1.15) - 1, 1))
    let moves = shown.enumerated().map {
      $0 == 0 || $1.side == .white || shown[$0 - 1].side == .black ? $1.numberedText : $1.text
    }
    let runs = [
      Text.Run(
        context.words.variation + "  ", style.ink(style.accent.mixed(with: style.text, 0.3)), bold: true),
      Text.Run((shown.count < sideLineLength ? "… " : "") + moves.joined(separator: " "), style.text),
    ]
    return items + [Item(Text(runs, size: size), in: rest)]
  }
}

extension Layer {
  /// The part of the status that goes into the winner's bar when there is no status line.
  static let result: Layer = Layer(id: .status, refresh: .atEnding) { context in
    context.inBars { _, slots in
      guard let rect = slots.result, let ending = context.beat.ending else { return [] }
      return [context.resultChip(ending, in: rect)]
    }
  }
}

extension LayerContext {
  func resultText(_ ending: Ending, withReason: Bool) -> Text {
    let runs = [Text.Run(ending.score, .white, bold: true), Text.Run("  " + ending.reason, .white)]
    let text = Text(
      withReason && ending.hasScore ? runs : [runs[0]], size: layout.unit * 0.24, alignment: .centre)
    // A wider one would push a player's name out of its bar.
    return painter.typesetter.shrink(text, toFit: layout.unit * 3.1)
  }

  /// Of its chip, with the reason and without.
  func resultWidths(of ending: Ending) -> (whole: Int, short: Int) {
    let widths = [true, false].map { width(of: resultText(ending, withReason: $0)) + 2 * layout.padding }
    return (widths[0], widths[1])
  }

  /// With the reason if there is room for it.
  func resultChip(_ ending: Ending, in rect: Rect) -> Item {
    let text = resultText(ending, withReason: width(of: resultText(ending, withReason: true)) <= rect.width)
    return Item(text, in: rect, under: [chip(rect, style.color(of: ending))])
  }
}

extension PanelColors {
  func color(of ending: Ending) -> Color { ending.winner == nil ? draw : victory }
}

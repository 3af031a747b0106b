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
      let hasBars = story.hasPlayers && look.layers[.players] != false
      let hasSideLines = story.beats.contains { $0.variation != nil }
      let setsTask = story.beats[0].solver != nil
      return hasSideLines || story.hasResult && !hasBars || look.hasRoomToFill && (!hasBars || setsTask)
    }, panel: .status, refresh: .eachBeat
  ) { context in
    guard var rest = context.layout.status?.inset(x: context.layout.padding, y: context.layout.pixels(0.07))
    else {
      return []
    }
    let beat = context.beat
    let style = context.style
    let size = context.layout.unit * 0.24
    var items: [Item] = []
    let hasCaption = context.painter.shows(.caption)
    // With a caption at the left, the side to move goes to the right.
    let task = beat.solver == nil ? nil : beat.turnText
    let remark =
      hasCaption ? task ?? beat.remark ?? beat.turnText : beat.remark ?? (task == nil ? nil : beat.moveText)
    if let ending = beat.ending {
      let widths = [true, false].map {
        context.width(of: context.resultText(ending, withReason: $0)) + 2 * context.layout.padding
      }
      items.append(
        context.resultChip(
          ending, in: rest.cut(widths[0] * 3 < rest.width * 2 ? widths[0] : widths[1], from: .right)))
    } else if let remark, beat.variation == nil {
      let text = Text(remark, style.faintText, size: size, alignment: .right)
      items.append(
        Item(text, in: rest.cut(min(context.width(of: text) + 2, rest.width * 2 / 3), from: .right)))
    }
    rest.cut(context.layout.padding, from: .right)
    guard !hasCaption else { return items }
    guard let variation = beat.variation else {
      return items + [
        Item(Text(task ?? beat.moveText ?? beat.turnText, style.text, bold: true, size: size), in: rest)
      ]
    }

    let shown = variation.suffix(max(rest.width / context.layout.pixels(1.15) - 1, 1))
    let moves = shown.enumerated().map { $0 == 0 || $1.side == .white ? $1.numberedText : $1.text }
    let runs = [
      Text.Run("Variation  ", style.accent.mixed(with: style.text, 0.3), bold: true),
      Text.Run((shown.count < variation.count ? "… " : "") + moves.joined(separator: " "), style.text),
    ]
    return items + [Item(Text(runs, size: size), in: rest)]
  }
}

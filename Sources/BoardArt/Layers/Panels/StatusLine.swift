import Animator
import Drawing

extension Layer {
  /// A line with the last move at the left and the state of the game at the right. Unasked, it appears
  /// only to name a side line, or to hold a result that no player's bar can.
  static let status: Layer = Layer(
    name: "status", summary: "the last move, check, claimable draws and the result",
    isOn: .when { story, look in
      let hasBars = story.hasPlayers && look.switches["players"] != false
      return story.hasResult && !hasBars || story.beats.contains { $0.variation != nil }
        || look.hasRoomToFill && !hasBars
    }, panel: .status, refresh: .eachBeat
  ) { scene in
    guard var rest = scene.layout.status?.inset(x: scene.layout.padding, y: scene.layout.pixels(0.07)) else {
      return []
    }
    let (beat, style, size) = (scene.beat, scene.style, scene.layout.unit * 0.24)
    var items: [Item] = []
    let toMove = "\(beat.position.turn.name) to move"
    let hasCaption = scene.stage.shows("caption")
    if let ending = beat.ending {
      let widths = [true, false].map {
        scene.width(of: scene.resultText(ending, withReason: $0)) + 2 * scene.layout.padding
      }
      items.append(
        scene.resultChip(
          ending, in: rest.cut(widths[0] * 3 < rest.width * 2 ? widths[0] : widths[1], from: .right)))
    } else if let remark = beat.remark ?? (hasCaption ? toMove : nil), beat.variation == nil {
      let text = Text(remark, style.faintText, size: size, alignment: .right)
      items.append(Item(text, in: rest.cut(min(scene.width(of: text) + 2, rest.width * 2 / 3), from: .right)))
    }
    rest.cut(scene.layout.padding, from: .right)
    guard !hasCaption else { return items }
    guard let variation = beat.variation else {
      return items + [Item(Text(beat.moveText ?? toMove, style.text, bold: true, size: size), in: rest)]
    }

    let shown = variation.suffix(max(rest.width / scene.layout.pixels(1.15) - 1, 1))
    let moves = shown.enumerated().map { $0 == 0 || $1.side == .white ? $1.numberedText : $1.text }
    let runs = [
      Text.Run("Variation  ", style.accent.mixed(with: style.text, 0.3), bold: true),
      Text.Run((shown.count < variation.count ? "… " : "") + moves.joined(separator: " "), style.text),
    ]
    return items + [Item(Text(runs, size: size), in: rest)]
  }
}

import Drawing
import Storyboards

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
    return Text(withReason ? runs : [runs[0]], size: layout.unit * 0.24, alignment: .centre)
  }

  /// With the reason if there is room for it.
  func resultChip(_ ending: Ending, in rect: Rect) -> Item {
    let text = resultText(ending, withReason: width(of: resultText(ending, withReason: true)) <= rect.width)
    return Item(text, in: rect, under: [chip(rect, ending.winner == nil ? Color(0x66625C) : style.victory)])
  }
}

import Animator
import ChessCore
import Drawing

extension Layer {
  /// The clock of the side to move is lit, and turns red under ten seconds.
  static let clocks: Layer = Layer(
    name: "clocks", summary: "each player's time left",
    isOn: .when { _, look in look.switches["players"] != false },
    panel: .bars, hasContent: { $0.beats.contains { $0.clocks.white != nil || $0.clocks.black != nil } },
    refresh: .eachBeat
  ) { scene in
    scene.inBars { side, slots in
      guard let rect = slots.clock, let seconds = scene.beat.clocks[side] else { return [] }
      let isRunning = scene.beat.position.turn == side && scene.beat.ending == nil
      let lit = seconds < 10 ? (Color(0xB3312C), Color.white) : (scene.style.text, scene.style.background)
      let (back, ink) = isRunning ? lit : (scene.style.card, scene.style.faintText)
      return [
        Item(in: rect, isShared: true, [scene.chip(rect, back)]),
        Item(scene.clockText(seconds, ink), in: rect),
      ]
    }
  }

  /// "1:05:09", "5:09", and tenths under ten seconds where the file has them: "0:09.4".
  static func clockFace(_ seconds: Double) -> String {
    let tenths = Int(min(max(seconds, 0), 1e9) * 10 + 1e-6)
    let (hours, minutes, rest) = (tenths / 36000, tenths / 600 % 60, (tenths / 10 % 60).padded(to: 2))
    if hours >= 100 { return "\(hours / 24) days" }
    if hours > 0 { return "\(hours):\(minutes.padded(to: 2)):\(rest)" }
    return "\(minutes):\(rest)" + (tenths < 100 && tenths % 10 != 0 ? ".\(tenths % 10)" : "")
  }
}

extension Scene {
  fileprivate func clockText(_ seconds: Double, _ color: Color) -> Text {
    Text(Layer.clockFace(seconds), color, bold: true, size: layout.unit * 0.28, alignment: .centre)
  }

  /// Wide enough for the whole game, so that the bar never shifts.
  var clockWidth: Int {
    let longest = storyboard.beats.lazy.map { max($0.clocks.white ?? 0, $0.clocks.black ?? 0) }.max() ?? 0
    return [longest, min(longest, 359_999), 9.9].map { width(of: clockText($0, style.text)) }.reduce(0, max)
      + layout.pixels(0.24)
  }
}

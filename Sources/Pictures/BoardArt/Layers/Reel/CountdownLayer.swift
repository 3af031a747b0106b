import ChessCore
import Drawing
import Libc
import Storyboards

extension LayerID {
  /// The seconds left before a puzzle's answer.
  public static let countdown: LayerID = LayerID("countdown", "the seconds left of --think")
}

extension Layer {
  /// A ring that runs down around the number: under a reel's task, or else on an empty square.
  static let countdown: Layer = Layer(
    id: .countdown, isOn: .off, hasContent: { $0.beats.contains { $0.countdown != nil } }, refresh: .eachBeat
  ) { context in
    guard let countdown = context.beat.countdown else { return [] }
    let box = Narration(context)?.countdownBox ?? context.squareForCountdown
    let centre = box.local.centre
    let edge = box.size.min()
    let share = Double(countdown.left) / Double(countdown.total)
    let arc = (0...96).map { step in
      let angle = 2 * .pi * share * Double(step) / 96
      return centre + Point(-sin(angle), -cos(angle)) * edge * 0.41
    }
    let style = context.style
    let digits = String(countdown.left)
    let size = edge * min(0.5, 0.9 / Double(digits.count))
    let ring: [Command] = [
      .fill(.circle(centre, radius: edge * 0.49), style.background),
      .stroke(
        .circle(centre, radius: edge * 0.41), style.background.mixed(with: style.text, 0.16),
        width: edge * 0.09),
      .stroke(.line(arc), style.accent, width: edge * 0.09),
    ]
    return [Item(Text(digits, style.text, bold: true, size: size, alignment: .centre), in: box, under: ring)]
  }
}

extension LayerContext {
  /// Across from the logo.
  fileprivate var squareForCountdown: Rect {
    let corner: Logo.Corner = painter.look.shownLogo?.corner == .topLeft ? .topRight : .topLeft
    let taken = beat.lastMove.reduce(beat.lineup.occupied) { $0 | Bitboard($1) }
    var rest = board.bounds
    rest = rest.cut(Int(board.square / 2), from: .top)
    return board.square(nearest: corner, outside: taken).map(board.rect)
      ?? rest.cut(rest.height, from: corner.isLeft ? .left : .right)
  }
}

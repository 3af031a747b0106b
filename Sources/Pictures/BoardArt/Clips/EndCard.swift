import Drawing
import Storyboards

extension BoardPainter {
  /// A card with some words and the logo over the last picture, whose board is dimmed.
  package func endCard(_ words: String, duration: Double) -> StillClip {
    let frame = Frame(beat: storyboard.beats.count - 1)
    let context = LayerContext(painter: self, frame: frame)
    let board = layout.board.bounds
    let edge = layout.board.square
    let margin = Int(edge * 0.45)
    let logo = look.shownLogo
    let logoHeight = logo == nil ? 0 : Int(edge * 1.2) + margin / 2
    var room = board.inset(x: 2 * margin, y: 2 * margin)
    room.cut(logoHeight, from: .top)
    let text = context.fitted([Text.Run(words, colors.text, bold: true)], size: edge * 0.72, in: room)
    let height = context.height(of: text) + logoHeight + 2 * margin
    let card = board.inset(x: margin, y: (board.height - height) / 2)
    var rest = card.inset(x: margin, y: margin)
    var logoBox = rest.cut(logoHeight, from: .top)
    logoBox.cut(margin / 2, from: .bottom)
    let rim = max(Int(edge * 0.05), 1)
    let plate: [Command] = [
      .fill(.rectangle(card.local, radius: edge * 0.28), colors.accent),
      .fill(
        .rectangle(card.local.inset(x: rim, y: rim), radius: edge * 0.28 - Double(rim)), colors.background),
    ]
    var picture = picture(of: frame)
    picture.layers.append(
      [
        Item(Color.black.opacity(0.5), in: layout.framedBoard), Item(in: card, plate),
        logo?.artwork.item(fitting: logoBox, anchor: Point(0.5, 0.5)), context.item(text, centredIn: rest),
      ].compactMap(\.self))
    return StillClip(picture, swatch: swatch, duration: duration)
  }
}

import Animator
import Drawing
import Storyboards

extension Layer {
  /// The selected square, and the square under a dragged piece.
  static let selection: Layer = Layer(hasContent: { $0.hasSelection }, refresh: .eachFrame) { context in
    guard let selection = context.selection else { return [] }
    var items = [Item(context.theme.shownSelection, in: context.board.rect(of: selection.square))]
    if let under = context.frame.flight?.sprites.last?.place.square, context.beat.dragTime != nil,
      under != selection.square
    {
      let rect = context.board.rect(of: under)
      items.append(Item(Color.white.opacity(0.3), in: rect))
      items += frame(inside: rect, width: max(rect.width / 18, 1), color: Color.white.opacity(0.85))
    }
    return items
  }

  /// A dot on each empty square that the selected piece can go to, and corners around each piece that it
  /// can take.
  static let legalMoves: Layer = Layer(hasContent: { $0.hasSelection }, refresh: .eachPhase) { context in
    guard let selection = context.selection else { return [] }
    let before = context.storyboard.beats[
      context.beat.dragTime == nil ? context.frame.beat : context.frame.beat - 1
    ]
    .lineup
    return selection.targets.map { square in
      let rect = context.board.rect(of: square)
      let centre = rect.local.centre
      let edge = context.board.square
      let isCapture = before[square] != nil
      let shape: Path =
        isCapture
        ? .rectangle(rect.local.inset(x: -rect.width, y: -rect.width)) + .circle(centre, radius: 0.566 * edge)
        : .circle(centre, radius: 0.14 * edge)
      return Item(in: rect, isShared: true, [.fill(shape, context.theme.shownSelection)])
    }
  }
}

extension LayerContext {
  /// A dragged piece is let go when it lands.
  fileprivate var selection: Selection? { beat.dragTime != nil && frame.flight == nil ? nil : beat.selection }
}

extension Storyboard {
  fileprivate var hasSelection: Bool { beats.contains { $0.selection != nil } }
}

import Animator
import Drawing

extension Layer {
  /// The selected square, and the square under a dragged piece.
  static let selection: Layer = Layer(hasContent: \.hasSelection, refresh: .eachFrame) { scene in
    guard let selection = scene.selection else { return [] }
    var items = [Item(scene.theme.selection, in: scene.board.rect(of: selection.square))]
    if let under = scene.frame.motion?.sprites.last?.place.square, scene.beat.dragTime != nil,
      under != selection.square
    {
      let rect = scene.board.rect(of: under)
      items.append(Item(Color.white.opacity(0.3), in: rect))
      items += frame(inside: rect, width: max(rect.width / 18, 1), color: Color.white.opacity(0.85))
    }
    return items
  }

  /// A dot on each empty square that the selected piece can go to, and corners around each piece that it
  /// can take.
  static let legalMoves: Layer = Layer(hasContent: \.hasSelection, refresh: .eachPhase) { scene in
    guard let selection = scene.selection else { return [] }
    let before = scene.storyboard.beats[scene.beat.dragTime == nil ? scene.frame.beat : scene.frame.beat - 1]
      .lineup
    return selection.targets.map { square in
      let rect = scene.board.rect(of: square)
      let (centre, edge) = (rect.local.centre, scene.board.square)
      let isCapture = before[square] != nil
      let shape: Path =
        isCapture
        ? .rectangle(rect.local.inset(x: -rect.width, y: -rect.width)) + .circle(centre, radius: 0.566 * edge)
        : .circle(centre, radius: 0.14 * edge)
      return Item(in: rect, isShared: true, [.fill(shape, scene.theme.selection)])
    }
  }
}

extension Scene {
  /// A dragged piece is let go when it lands.
  fileprivate var selection: Selection? { beat.dragTime != nil && frame.motion == nil ? nil : beat.selection }
}

extension Storyboard {
  fileprivate var hasSelection: Bool { beats.contains { $0.selection != nil } }
}

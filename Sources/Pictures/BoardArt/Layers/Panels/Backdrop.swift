import Drawing

extension Layer {
  /// What shows between and behind the panels.
  static let backdrop: Layer = Layer(refresh: .never) { context in
    guard context.painter.hasPanels else { return [] }
    return context.painter.look.backdrop(in: context.layout.bounds, around: context.layout.framedBoard)
  }

  /// Keep text readable on an image, or on whatever a transparent picture is laid over.
  static let plates: Layer = Layer(isOn: .when { $1.shownBackground != nil }, refresh: .never) {
    context in
    guard context.style.needsPlates else { return [] }
    let gap = max(context.layout.pixels(0.05), 1)
    return context.layout.panelGroups.map {
      context.painter.look.plate(
        $0.inset(x: context.painter.look.isReel ? 0 : gap, y: gap), radius: context.layout.unit * 0.14)
    }
  }
}

extension Look {
  /// - Parameter hole: What need not be covered.
  func backdrop(in bounds: Rect, around hole: Rect? = nil) -> [Item] {
    func filled(with color: Color) -> [Item] {
      guard let hole else { return [Item(color, in: bounds)] }
      var rest = bounds
      let margins = [
        rest.cut(hole.y, from: .top), rest.cut(rest.bottom - hole.bottom, from: .bottom),
        rest.cut(hole.x, from: .left), rest.cut(rest.right - hole.right, from: .right),
      ]
      return margins.filter { !$0.isEmpty }.map { Item(color, in: $0) }
    }
    let colors = PanelColors(of: self)
    switch shownBackground {
    case nil: return filled(with: colors.background) + (isReel ? Self.chequers(in: bounds, colors) : [])
    case .color(let color): return filled(with: color.opacity(1))
    case .transparent: return []
    case .image(let artwork): return filled(with: colors.background) + [artwork.item(covering: bounds)]
    }
  }

  /// An image shines through a little.
  func plate(_ rect: Rect, radius: Double) -> Item {
    let opacity = if case .image = shownBackground { 0.86 } else { 1.0 }
    let color = PanelColors(of: self).background.opacity(opacity)
    return Item(in: rect, isShared: true, [.fill(.rectangle(rect.local, radius: radius), color)])
  }

  /// Faint squares that fade towards the middle, for the ends of a tall picture where no text may stand.
  private static func chequers(in bounds: Rect, _ colors: PanelColors) -> [Item] {
    guard bounds.isTall else { return [] }
    let edge = (bounds.width + 8) / 9
    let rows = [(0, 0.05), (1, 0.02), (-3, 0.02), (-2, 0.04), (-1, 0.065)]
    return rows.flatMap { row, share in
      stride(from: abs(row) % 2, to: 9, by: 2).map { column in
        let y = row * edge + (row < 0 ? bounds.height : 0)
        let rect = Rect(x: column * edge, y: y, width: edge, height: edge).intersection(bounds)
        return Item(colors.background.mixed(with: colors.text, share), in: rect)
      }
    }
  }
}

extension Layout {
  /// The panels with text: those above the board, below it and beside it, each as one rectangle.
  fileprivate var panelGroups: [Rect] {
    let panels = [
      heading, hook, bars?.white, bars?.black, graph, moveList, comments, status, narration, legend, caption,
      card,
    ]
    let board = framedBoard
    var groups = Array(repeating: Rect(width: 0, height: 0), count: 3)
    for case let panel? in panels {
      let group = panel.x >= board.right ? 2 : panel.y < board.y ? 0 : 1
      groups[group] = groups[group].union(panel)
    }
    return groups.filter { !$0.isEmpty }
  }
}

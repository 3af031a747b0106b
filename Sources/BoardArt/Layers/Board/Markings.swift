import ChessCore
import Drawing

extension Layer {
  static let marks: Layer = Layer(
    name: "marks", summary: "circles from the file and from --mark",
    hasContent: { $0.beats.contains { $0.markings.contains { !$0.isArrow } } }, refresh: .eachBeat
  ) { scene in
    scene.beat.markings.filter { !$0.isArrow }.flatMap { mark in
      let (rect, edge, brush) = (scene.board.rect(of: mark.from), scene.board.square, Brush(mark.style))
      let ring = Command.stroke(
        .circle(rect.local.centre, radius: edge * 29.5 / 64), brush.color, width: edge * 4.5 / 64)
      let item = Item(
        Art(width: rect.width, height: rect.height, [ring]), x: rect.x, y: rect.y, opacity: 0.85)
      return [item] + label(of: mark, at: rect.centre + Point(0, edge * 0.36), in: scene)
    }
  }

  static let arrows: Layer = Layer(
    name: "arrows", summary: "arrows from the file, from --arrow and from an engine",
    hasContent: { $0.beats.contains { $0.markings.contains(where: \.isArrow) } }, refresh: .eachBeat
  ) { scene in
    let arrows = scene.beat.markings.filter(\.isArrow)
    guard !arrows.isEmpty else { return [] }
    let board = scene.board
    let bounds = arrows.reduce(Rect(width: 0, height: 0)) {
      $0.union(board.rect(of: $1.from)).union(board.rect(of: $1.to))
    }
    func way(_ arrow: Marking) -> (from: Point, to: Point) {
      (board.rect(of: arrow.from).centre, board.rect(of: arrow.to).centre)
    }
    // The boldest goes on top.
    let commands = arrows.sorted { Brush($0.style).width < Brush($1.style).width }.flatMap { arrow in
      let (from, to) = way(arrow)
      // Heads that come into one square from nearly the same side stop short, so that both can be seen.
      let isCrowded = arrows.contains { other in
        let (mine, theirs) = (to - from, way(other).to - way(other).from)
        let cosine = (mine * theirs).sum() / (mine.length * theirs.length)
        return other.to == arrow.to && cosine > 0.01 && cosine < 0.999
      }
      let margin = board.square * (isCrowded ? 20 : 10) / 64
      return Brush(arrow.style).arrow(
        from: from - bounds.origin, to: to - bounds.origin, margin: margin, square: board.square)
    }
    // They fade together, so that crossings do not darken.
    let item = Item(
      Art(width: bounds.width, height: bounds.height, commands), x: bounds.x, y: bounds.y, opacity: 0.72)
    return [item] + arrows.flatMap { label(of: $0, at: way($0).from * 0.55 + way($0).to * 0.45, in: scene) }
  }

  private static func label(of marking: Marking, at centre: Point, in scene: Scene) -> [Item] {
    guard let label = marking.label else { return [] }
    let (edge, color, bounds) = (scene.board.square, Brush(marking.style).color, scene.board.bounds)
    let text = Text(
      label, color.luma > 0.6 ? .black : .white, bold: true, size: max(edge * 0.2, 7), alignment: .centre)
    let height = Int(text.size * 1.55)
    let width = min(max(scene.width(of: text) + height * 2 / 3, height), Int(edge * 3))
    let rect = Rect(
      x: min(max(Int(centre.x) - width / 2, bounds.x), bounds.right - width),
      y: min(Int(centre.y) - height / 2, bounds.bottom - height), width: width, height: height)
    return [Item(text, in: rect, under: [.fill(.rectangle(rect.local, radius: edge), color)])]
  }
}

/// The colour and weight of a marking.
private struct Brush {
  let color: Color
  /// Of an arrow's shaft, in squares.
  let width: Double

  init(_ style: Marking.Style) {
    let (rgb, sixtyFourths): (UInt32, Double) =
      switch style {
      case .green: (0x15781B, 10)
      case .red: (0xB82020, 10)
      case .blue: (0x0B45B0, 10)
      case .yellow: (0xE68F00, 10)
      case .primary: (0x1A6EEB, 12)
      case .secondary: (0xE8710A, 9.3)
      case .tertiary: (0x12855E, 6.5)
      case .color(let rgb): (rgb, 10)
      }
    (color, width) = (Color(rgb), sixtyFourths / 64)
  }

  func arrow(from: Point, to: Point, margin: Double, square: Double) -> [Command] {
    let (along, shaft) = ((to - from) / (to - from).length, width * square)
    let tip = to - along * (margin - 0.148 * square)
    let (base, wing) = (tip - along * 2.8 * shaft, along.perpendicular * 1.8 * shaft)
    let head = Path.polygon([tip, base + wing, base - wing])
    return [.stroke(.line([from, base]), color, width: shaft), .fill(head, color)]
  }
}

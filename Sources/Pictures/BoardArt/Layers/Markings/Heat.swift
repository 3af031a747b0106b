import ChessCore
import Drawing
import PlainText
import Storyboards

extension LayerID {
  /// A heat map's scale, with its lowest and its highest value.
  public static let legend: LayerID = LayerID(
    "legend", "a heat map's scale, from its lowest value to its highest")
  /// A heat map's numbers, each on its square.
  public static let values: LayerID = LayerID("values", "a heat map's numbers, each on its square")
}

/// Turns a heat map's values into colours.
struct HeatScale {
  /// Each is darker than the last, so that they can be ordered without telling hues apart, or in grey.
  private static let usual: [Color] = [0xF7FBD9, 0xB4E0B6, 0x4DB8C4, 0x2B76B9, 0x24358C].map { Color($0) }
  /// Black pieces still show on the darkest.
  private static let forPrint: [Color] = [Color(0xF8F8F8), Color(0x505050)]

  let map: HeatMap
  let range: ClosedRange<Double>
  private let colors: [Color]

  init?(_ map: HeatMap?, look: Look) {
    guard let map, let range = look.heatRange ?? map.range else { return nil }
    self.map = map
    self.range = range
    let usual = look.theme.texture == .hatched ? Self.forPrint : Self.usual
    colors = look.heatColors.flatMap { $0.count > 1 ? $0 : nil } ?? usual
  }

  /// A fill for each square that has a value.
  var fills: [Marking] {
    map.squares.map { Marking(.fill, on: $0, style: Marking.Style(color(at: share(of: map[$0] ?? 0)))) }
  }

  /// Values that are all the same count as the highest.
  private func share(of value: Double) -> Double {
    guard value < range.upperBound else { return 1 }
    return max((value / 2 - range.lowerBound / 2) / (range.upperBound / 2 - range.lowerBound / 2), 0)
  }

  /// - Parameter share: From 0 to 1.
  func color(at share: Double) -> Color {
    let place = share * Double(colors.count - 1)
    let index = min(max(Int(saturating: place), 0), colors.count - 2)
    let (low, high, part) = (colors[index], colors[index + 1], place - Double(index))
    return low.mixed(with: high, part).opacity(low.opacity + (high.opacity - low.opacity) * part)
  }
}

extension Layer {
  /// A faint line along each square keeps neighbours of one value apart.
  static let heat: Layer = Layer(hasContent: { $0.heat != nil }, refresh: .never) { context in
    let fills = context.heat?.fills ?? []
    let width = max(Int(context.board.square / 60), 1)
    return context.items(of: fills)
      + fills.flatMap { fill in
        var rest = context.board.rect(of: fill.from)
        let (column, row) = context.board.cell(of: fill.from)
        let edges: [Rect.Edge] = (column < 7 ? [.right] : []) + (row < 7 ? [.bottom] : [])
        return edges.map { Item(Color.black.opacity(0.14), in: rest.cut(width, from: $0)) }
      }
  }

  /// In the middle of an empty square, and small at the top of one with a piece.
  static let values: Layer = Layer(
    id: .values, isOn: .off, hasContent: { $0.heat != nil }, refresh: .eachBeat
  ) {
    context in
    guard let map = context.storyboard.heat else { return [] }
    let edge = context.board.square
    let grounds = context.filledSquares
    let figures = map.squares.map { (square: $0, text: String(figure: map[$0] ?? 0)) }
    let widest = figures.map { context.width(of: Text($0.text, .black, bold: true, size: edge * 0.34)) }.max()
    let size = edge * 0.34 * min(edge * 0.86 / Double(max(widest ?? 1, 1)), 1)
    return figures.map { square, figure in
      let ground = grounds[square] ?? context.theme.light
      let rect = context.board.rect(of: square)
      var text = Text(figure, ground.bestInk, bold: true, size: size, alignment: .centre)
      guard context.beat.lineup.occupied.contains(square) else { return Item(text, in: rect) }
      text.size = min(size, edge * 0.21)
      let box = Rect(
        x: rect.x, y: rect.y, width: min(context.width(of: text) + Int(edge * 0.1) + 2, rect.width),
        height: Int(text.size * 1.3) + 1)
      return Item(text, in: box, under: [.fill(.rectangle(box.local, radius: edge * 0.06), ground)])
    }
  }

  /// The scale as a bar between its two ends. An end that some values lie beyond says so.
  static let legend: Layer = Layer(
    id: .legend, isOn: .when { !$1.isBare }, panel: .legend, staysOnBareBoard: true,
    hasContent: { $0.heat != nil }, refresh: .never
  ) {
    context in
    guard let scale = context.heat, let data = scale.map.range,
      var rest = context.layout.legend?.inset(x: context.layout.padding, y: 0)
    else { return [] }
    let ends: [(text: String, edge: Rect.Edge)] = [
      (
        (data.lowerBound < scale.range.lowerBound ? "≤ " : "") + String(figure: scale.range.lowerBound), .left
      ),
      (
        (data.upperBound > scale.range.upperBound ? "≥ " : "") + String(figure: scale.range.upperBound),
        .right
      ),
    ]
    var items = ends.map { end, edge in
      let text = Text(end, context.style.text, bold: true, size: context.layout.unit * 0.28)
      defer { rest.cut(context.layout.padding, from: edge) }
      return Item(text, in: rest.cut(context.width(of: text) + 2, from: edge))
    }
    let bar = rest.inset(x: 0, y: (rest.height - context.layout.pixels(0.26)) / 2)
    items.append(Item(context.style.faintText, in: bar.inset(x: -1, y: -1)))
    // Few enough steps for a palette to have them all beside the squares' own.
    let steps = 24
    for step in 0..<steps {
      let (left, right) = (bar.width * step / steps, bar.width * (step + 1) / steps)
      let share = scale.range.lowerBound < scale.range.upperBound ? Double(step) / Double(steps - 1) : 1
      let color = scale.color(at: share)
      items.append(
        Item(
          context.theme.light.opacity(1).mixed(with: color, color.opacity),
          in: Rect(x: bar.x + left, y: bar.y, width: right - left, height: bar.height)))
    }
    return items.filter { !$0.bounds.isEmpty }
  }
}

extension LayerContext {
  fileprivate var heat: HeatScale? { HeatScale(storyboard.heat, look: painter.look) }

  /// The colours that a heat map and fills give to squares.
  var filledSquares: [Square: Color] {
    var colors: [Square: Color] = [:]
    for fill in (heat?.fills ?? []) + markings.filter({ $0.kind == .fill && painter.shows(.marks) }) {
      let brush = Brush(fill)
      let below = colors[fill.from] ?? theme.color(of: fill.from).opacity(1)
      colors[fill.from] = below.mixed(with: brush.color, brush.opacity)
    }
    return colors
  }
}

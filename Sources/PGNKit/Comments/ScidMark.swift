import ChessCore

extension Marking {
  /// Scid's shapes. We have no penguin.
  private static let scidShapes: KeyValuePairs<String, Kind> = [
    "arrow": .arrow, "circle": .ring, "full": .fill, "disk": .symbol(.dot), "square": .symbol(.frame),
    "x": .symbol(.cross), "tux": .symbol(.star),
  ]
  /// The brush for a colour of Tk, by a part of its name.
  private static let scidColors: [(name: String, style: Style)] = [
    ("green", .green), ("blue", .blue), ("cyan", .blue), ("yellow", .yellow), ("orange", .yellow),
    ("gold", .yellow),
  ]

  /// The items of `[%draw arrow,g1,f3,green]`, `[%draw A,e4]`, `[%draw e4]`, or the older `[%arrow g1 f3]` and
  /// `[%mark e4 red]`. A square without a shape is filled.
  init?(scid items: [String]) {
    let name = items.first ?? ""
    let shape =
      Self.scidShapes.first { $0.key == name.lowercased() }?.value
      ?? (name.count == 1 ? Symbol(name: name).map(Kind.symbol) : nil)
    let rest = items.dropFirst(shape == nil ? 0 : 1)
    let squares = rest.prefix(2).prefix { Square($0) != nil }.compactMap { Square($0) }
    guard let from = squares.first, let to = squares.last else { return nil }
    let color = rest.dropFirst(squares.count).joined().lowercased()
    let style = Self.scidColors.first { color.contains($0.name) }?.style ?? Style(name: color)
    self.init(
      from != to ? .arrow : shape == .arrow ? .ring : shape ?? .fill, on: from, to: to, style: style ?? .red)
  }

  /// Scid's command for a shape or a colour that `%cal` and `%csl` lack. Other programs pass over it, and have
  /// the nearest arrow or circle.
  var scidCommand: String? {
    guard let shape = Self.scidShapes.first(where: { $0.value == kind })?.key else { return nil }
    var color = ["R": "red", "B": "blue", "Y": "yellow"][style.letter] ?? "green"
    if case .color(let rgb, let alpha) = style {
      color = "#" + String(rgb & 0xFFFFFF | 1 << 24, radix: 16).dropFirst()
      if let alpha { color += String(Int(alpha) | 1 << 8, radix: 16).dropFirst() }
    } else if kind == .arrow || kind == .ring {
      return nil
    }
    return "[%draw \(shape),\(isArrow ? "\(from),\(to)" : "\(from)"),\(color)]"
  }
}

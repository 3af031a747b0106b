/// The value of an option that adds markings: where they lie, and after colons how they look.
struct MarkingFields {
  private let value: Value
  private let place: Substring
  /// The colour, the label and the seconds, each of which may be empty or missing.
  private var rest: [Substring]

  init(_ value: Value) {
    let fields = value.text.split(separator: ":", maxSplits: 4, omittingEmptySubsequences: false)
    self.value = value
    place = fields[0]
    rest = Array(fields.dropFirst())
  }

  /// At least one, and none twice.
  func squares() throws -> [Square] {
    var squares: [Square] = []
    for item in items {
      let corners = item.split(separator: "-", omittingEmptySubsequences: false).map { Square($0) }
      guard corners.count <= 2, let first = corners[0], let last = corners[corners.count - 1] else {
        throw value.refusal(expected: "squares, such as e4, e4,d5 or d4-e5")
      }
      squares += Bitboard(rectangleFrom: first, to: last).filter { !squares.contains($0) }
    }
    return squares
  }

  func strokes(_ kind: Marking.Kind) throws -> [Marking] {
    try items.map { item in
      let squares = item.filter { $0 != "-" }
      guard squares.count == 4, let from = Square(squares.prefix(2)), let to = Square(squares.suffix(2)),
        from != to
      else { throw value.refusal(expected: "two squares, such as e2e4 or e2e4:red") }
      return try marking(kind, on: from, to: to)
    }
  }

  func symbols() throws -> [Marking] {
    guard let symbol = rest.first.flatMap(Marking.Symbol.init(name:)) else {
      throw value.refusal(
        expected: "squares and then cross, dot, star, frame or up to three characters, such as e4:star")
    }
    var fields = self
    fields.rest.removeFirst()
    let usual: Marking.Style =
      switch symbol {
      case .cross: .red
      case .dot, .frame: .green
      case .star: .color(0xFFC926)
      case .text: .color(0x1E1D1B)
      }
    return try squares().map { try fields.marking(.symbol(symbol), on: $0, usually: usual) }
  }

  func marking(
    _ kind: Marking.Kind, on square: Square, to end: Square? = nil, usually: Marking.Style = .green
  )
    throws -> Marking
  {
    func field(_ index: Int) -> String? {
      index < rest.count && !rest[index].isEmpty ? String(rest[index]) : nil
    }
    guard let style = field(0).map(Marking.Style.init(name:)) ?? usually else {
      throw value.refusal(
        expected:
          "a colour: green, red, blue, yellow, primary, secondary, tertiary, a CSS name, #rrggbb or #rrggbbaa"
      )
    }
    var marking = Marking(kind, on: square, to: end, style: style)
    marking.label = field(1)
    marking.seconds = field(2).map { Double($0) ?? -1 }
    guard rest.count <= 3, (0.02...3600).contains(marking.seconds ?? 1) else {
      throw value.refusal(expected: "a colour, a label, and seconds from 0.02 to 3600")
    }
    return marking
  }

  private var items: [String] {
    place.split(separator: ",", omittingEmptySubsequences: false).map { $0.filter { $0 != " " } }
  }
}

import ChessCore
import PlainText
import Words

/// What lies on the board, in sentences.
extension Words {
  /// Fills, and symbols of one kind, are told together.
  func describe(_ markings: [Marking]) -> [String] {
    var told: Set<Marking.Kind> = []
    return markings.compactMap { marking in
      func together(as name: String) -> String? {
        guard told.insert(marking.kind).inserted else { return nil }
        return list(markings.filter { $0.kind == marking.kind }.map(\.from), as: name)
      }
      switch marking.kind {
      case .arrow: return arrow(from: "\(marking.from)", to: "\(marking.to)") + "."
      case .line: return line(from: "\(marking.from)", to: "\(marking.to)") + "."
      case .ring: return "\(circle) \(on) \(marking.from)."
      case .fill: return together(as: shaded)
      case .outline(let squares): return list(squares, as: outlined)
      case .symbol(.text(let text)): return together(as: marked(with: "“\(text.printable)”"))
      case .symbol(let shape):
        return Marking.Symbol.shapes.firstIndex(of: shape).flatMap { together(as: marked(with: signs[$0])) }
      }
    }
  }

  /// Its extremes, and where they are.
  func describe(_ heat: HeatMap) -> [String] {
    guard let range = heat.range else { return [] }
    let extremes = [(highestValue, range.upperBound), (lowestValue, range.lowerBound)].map { name, value in
      list(heat.squares.filter { heat[$0] == value }, as: "\(name) (\(String(figure: value)))")
    }
    return [heatMap + "."] + extremes.prefix(range.lowerBound < range.upperBound ? 2 : 1)
  }

  /// "Shaded: a1, d4–e5.", where squares that make up a rectangle are named by its corners.
  private func list(_ squares: some Sequence<Square>, as name: String) -> String {
    let all = squares.reduce(Bitboard.empty) { $0 | Bitboard($1) }
    var names = all.map(\.description).sorted().joined(separator: ", ")
    if all.count > 4, let first = all.first, let last = all.last,
      all == Bitboard(rectangleFrom: first, to: last)
    {
      names = path(from: "\(first)", to: "\(last)")
    }
    return "\(name)\(colon)\(names)."
  }
}

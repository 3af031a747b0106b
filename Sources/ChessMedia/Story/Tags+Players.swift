extension Tags {
  /// The side whose name has every word of `name`, in any order and case. A whole name wins.
  package func side(ofPlayer name: String) -> Side? {
    func words(_ text: String) -> [Substring] { text.lowercased().split { $0 == " " || $0 == "," } }
    let (wanted, names) = (words(name), BySide { words(self[$0.name] ?? "") })
    return Side.allCases.first { names[$0].sorted() == wanted.sorted() }
      ?? Side.allCases.first { side in wanted.allSatisfy { word in names[side].contains { $0.has(word) } } }
  }
}

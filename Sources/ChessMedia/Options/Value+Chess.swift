extension Value {
  func color() throws -> Color {
    guard let color = Color(hex: text), color.opacity == 1 else {
      throw refusal(expected: "a colour such as '#b58863'")
    }
    return color
  }

  func ply() throws -> Settings.PlyChoice {
    if text == "last" { return .last }
    guard let number = Int(text), number >= 0 else {
      throw refusal(expected: "a ply's number from 0, or last")
    }
    return .number(number)
  }
}

extension Square {
  /// The squares that a UCI move touches, whether or not it is legal: `e2e4`, `e7e8q`, `Q@e4` or `0000`.
  package static func ofMove(_ text: String) -> [Square]? {
    if text == "0000" { return [] }
    guard (4...5).contains(text.count), let to = Square(text.dropFirst(2).prefix(2)),
      text.dropFirst(4).allSatisfy("nbrqkNBRQK".contains)
    else { return nil }
    if text.dropFirst().first == "@" { return [to] }
    return Square(text.prefix(2)).map { $0 == to ? [to] : [$0, to] }
  }
}

/// A path with `%d` or `%04d` in it. The `%20d` of a name from the web, as in "first%20draft", is only text.
struct NumberedPath {
  private let head: String
  private let width: Int
  private let tail: String

  init(head: String, width: Int = 1, tail: String) {
    self.head = head
    self.width = width
    self.tail = tail
  }

  init?(_ path: String) {
    for percent in path.indices.reversed() where path[percent] == "%" {
      let digits = path[percent...].dropFirst().prefix(while: \.isNumber)
      guard digits.count <= (digits.first == "0" ? 3 : 1), path[digits.endIndex...].first == "d" else {
        continue
      }
      self.init(
        head: String(path[..<percent]), width: Int(digits) ?? 1,
        tail: String(path[digits.endIndex...].dropFirst()))
      return
    }
    return nil
  }

  subscript(number: Int) -> String { head + number.padded(to: width) + tail }
}

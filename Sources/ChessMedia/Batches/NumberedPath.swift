import Streams

/// A path with `%d` or `%04d` in it. The `%20d` of a name from the web, as in "first%20draft", is only text.
struct NumberedPath: Sendable {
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

  /// Whether some number gives a path.
  func covers(_ path: String) -> Bool {
    let digits = path.utf8.dropFirst(head.utf8.count).dropLast(tail.utf8.count)
    return Int(String(decoding: digits, as: UTF8.self)).map { $0 >= 0 && self[$0] == path } ?? false
  }

  /// The same paths as `FilePath.destination` would give them, unless a number's own name is a link.
  var resolved: NumberedPath {
    let folder = FilePath.folder(of: head)
    let start =
      FilePath.join(FilePath.destination(of: folder.isEmpty ? "." : folder), "")
      + head.dropFirst(folder.count)
    return NumberedPath(head: start, width: width, tail: tail)
  }

  /// A path for each length that a number can have.
  var samples: [String] { sequence(first: 1) { $0 < 1_000_000 ? $0 * 10 : nil }.map { self[$0] } }
}

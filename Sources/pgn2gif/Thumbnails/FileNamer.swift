import ChessMedia

/// Gives each item a file name that is safe, and that no earlier item has.
struct FileNamer {
  private enum Part {
    case text(String)
    case number, id
  }

  private let parts: [Part]
  private let suffix: String
  private let foldsCase: Bool
  private var taken: FingerprintSet = FingerprintSet()

  /// - Parameters:
  ///   - pattern: Text with `{n}` and `{id}`.
  ///   - foldsCase: Whether names that differ only by case count as the same.
  init(pattern: String, suffix: String, foldsCase: Bool) throws {
    self.suffix = "." + suffix
    self.foldsCase = foldsCase
    var (parts, rest): ([Part], Substring) = (
      [], pattern.hasSuffix("." + suffix) ? pattern.dropLast(suffix.count + 1) : pattern[...]
    )
    while !rest.isEmpty {
      let text =
        rest.hasPrefix("{n}") ? "{n}" : rest.hasPrefix("{id}") ? "{id}" : rest.prefix { !"{}/".contains($0) }
      guard !text.isEmpty else {
        throw UsageError("--name takes text with {n} and {id} and no slash, not \"\(pattern)\"")
      }
      parts.append(text == "{n}" ? .number : text == "{id}" ? .id : .text(String(text)))
      rest = rest.dropFirst(text.count)
    }
    self.parts = parts.isEmpty ? [.id] : parts
  }

  /// A name that is taken gets the item's number after it.
  mutating func name(number: Int, id: String?) -> String {
    var name = ""
    for part in parts {
      switch part {
      case .text(let text): name += text
      case .number: name += String(number)
      case .id: name += id.map(Self.safe) ?? String(number)
      }
    }
    while !taken.insert((foldsCase ? name.lowercased() : name).hashValue) { name += "-\(number)" }
    return name + suffix
  }

  /// Letters, digits and `-_+.` stay; a leading sign, which could hide a file or pass for an option, does not.
  private static func safe(_ id: String) -> String {
    if id.utf8.count <= 180, id.utf8.allSatisfy({ $0.isLetter || $0.isDigit }) { return id }
    var name = ""
    for scalar in id.unicodeScalars where name.utf8.count < 180 {
      let isKept =
        scalar.properties.isAlphabetic
        || scalar.isASCII
          && (UInt8(scalar.value).isDigit || !name.isEmpty && "-+.".unicodeScalars.contains(scalar))
      name.unicodeScalars.append(isKept ? scalar : "_")
    }
    return name
  }
}

/// Text with `{n}` and `{id}`, and an extension.
struct NamePattern: Sendable {
  fileprivate enum Field {
    case text(String)
    case number, id
  }

  fileprivate let parts: [Field]
  fileprivate let suffix: String

  init(_ pattern: String, suffix: String) throws {
    self.suffix = "." + suffix
    var parts: [Field] = []
    var rest = pattern.hasSuffix("." + suffix) ? pattern.dropLast(suffix.count + 1) : pattern[...]
    while !rest.isEmpty {
      let text =
        rest.hasPrefix("{n}") ? "{n}" : rest.hasPrefix("{id}") ? "{id}" : rest.prefix { !"{}/".contains($0) }
      guard !text.isEmpty else {
        throw UsageError("\(option: "name") takes text with {n} and {id} and no slash, not \"\(pattern)\"")
      }
      parts.append(text == "{n}" ? .number : text == "{id}" ? .id : .text(String(text)))
      rest = rest.dropFirst(text.count)
    }
    self.parts = parts.isEmpty ? [.id] : parts
  }
}

/// Gives each item a file name that is safe, and that no earlier item has.
struct FileNamer {
  private let pattern: NamePattern
  private let foldsCase: Bool
  /// Hashes take less memory than names. Two names with one hash only cost one of them a needless number.
  private var taken: Set<Int> = []

  /// - Parameter foldsCase: Whether names that differ only by case count as the same.
  init(_ pattern: NamePattern, foldsCase: Bool) {
    self.pattern = pattern
    self.foldsCase = foldsCase
  }

  /// A name that is taken gets the item's number after it.
  mutating func name(number: Int, id: String?) -> String {
    var name = ""
    for part in pattern.parts {
      switch part {
      case .text(let text): name += text
      case .number: name += String(number)
      case .id: name += id.map(Self.safe) ?? String(number)
      }
    }
    while !taken.insert((foldsCase ? name.lowercased() : name).hashValue).inserted { name += "-\(number)" }
    return name + pattern.suffix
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

/// A game's tag pairs, in the order of the file.
public struct Tags: Hashable, Sendable, ExpressibleByDictionaryLiteral {
  /// One name with its value.
  public struct Pair: Hashable, Sendable {
    /// The name, as written.
    public let name: String
    /// The value, with escapes undone.
    public var value: String
  }

  /// Every pair. No name occurs twice.
  public private(set) var pairs: [Pair] = []

  /// No tags.
  public init() {}

  /// A name that comes again keeps its first place and gets the last value.
  init(_ written: [Pair]) {
    pairs.reserveCapacity(written.count)
    // Searching is faster than hashing for the few tags of any real game.
    guard written.count > 32 else {
      for pair in written { self[pair.name] = pair.value }
      return
    }
    var places: [String: Int] = [:]
    for pair in written {
      let key = pair.name.lowercased()
      if let place = places[key] {
        pairs[place].value = pair.value
      } else {
        places[key] = pairs.count
        pairs.append(pair)
      }
    }
  }

  /// Tags from a literal, in its order.
  public init(dictionaryLiteral elements: (String, String)...) {
    for (name, value) in elements { self[name] = value }
  }

  /// The value of a tag. The case of its name does not matter.
  public subscript(name: String) -> String? {
    get { index(of: name).map { pairs[$0].value } }
    set {
      switch (index(of: name), newValue) {
      case (let index?, let value?): pairs[index].value = value
      case (let index?, nil): pairs.remove(at: index)
      case (nil, let value?): pairs.append(Pair(name: name, value: value))
      case (nil, nil): break
      }
    }
  }

  /// A tag's value without surrounding spaces, unless it only stands for "unknown": `?`, `-`, `????.??.??`.
  public func known(_ name: String) -> String? {
    guard let value = self[name], value.contains(where: { !"?.-* ".contains($0) }) else { return nil }
    return value.split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }

  private func index(of name: String) -> Int? {
    let length = name.utf8.count
    return pairs.firstIndex {
      $0.name.utf8.count == length && $0.name.utf8.elementsEqual(name.utf8) { $0 | 0x20 == $1 | 0x20 }
    }
  }
}

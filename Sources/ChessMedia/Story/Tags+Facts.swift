extension Tags {
  func player(_ side: Side) -> Player? {
    guard let name = known(side.name) else { return nil }
    let rating = known(side.name + "Elo").flatMap { text in
      Int(text.prefix { $0 != "?" }).flatMap { (1...9999).contains($0) ? text : nil }
    }
    return Player(name: name, title: known(side.name + "Title").map { String($0.prefix(4)) }, rating: rating)
  }

  /// The place, unless it is a web address, and as much of the date as is known.
  var occasion: String? {
    let site = known("Site").flatMap { $0.has("://") || $0.allSatisfy(\.isNumber) ? nil : $0 }
    let parts =
      (known("Date") ?? known("UTCDate"))?.split { ".-/".contains($0) }.prefix { $0.allSatisfy(\.isNumber) }
      ?? []
    return [site, parts.isEmpty ? nil : parts.joined(separator: "-")].joinedIfAny(" · ")
  }

  /// "B90 Sicilian Defense: Najdorf Variation".
  var opening: String? {
    [known("ECO"), [known("Opening"), known("Variation"), known("SubVariation")].joinedIfAny(", ")]
      .joinedIfAny(" ")
  }

  var matchup: String? {
    known("White") == nil && known("Black") == nil
      ? nil : "\(known("White") ?? "White") – \(known("Black") ?? "Black")"
  }
}

extension Subject {
  /// A line to print under a small picture.
  package var caption: String {
    [
      id ?? game.tags.matchup ?? game.tags.known("ChapterName") ?? "No. \(game.number)",
      puzzle?.rating.map(String.init),
    ].joinedIfAny(" · ") ?? ""
  }

  /// Players, event and result, for a file's own text fields.
  var metadata: Metadata {
    let result = puzzle == nil ? game.result?.rawValue : nil
    return Metadata(
      title: game.tags.matchup ?? id.map { "Puzzle \($0)" },
      description: [game.tags.known("Event"), game.tags.occasion, result].joinedIfAny(", "))
  }
}

extension [String?] {
  fileprivate func joinedIfAny(_ separator: String) -> String? {
    let parts = compactMap(\.self)
    return parts.isEmpty ? nil : parts.joined(separator: separator)
  }
}

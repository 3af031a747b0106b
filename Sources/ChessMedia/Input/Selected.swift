import Streams

/// The wanted items of one file.
package final class Selected {
  package let reader: InputReader
  private let selector: Selector
  private var taken: Int = 0

  package init(_ reader: InputReader, selector: Selector) {
    self.reader = reader
    self.selector = selector
  }

  /// From 0 to 1, by the nearest of the ends that are known.
  package var progress: Double? {
    var shares = [reader.progress, selector.limit.map { Double(taken) / Double($0) }]
    if case .numbers(let range) = selector.choice, range.upperBound < .max {
      shares.append(Double(taken) / Double(range.count))
    }
    return shares.compactMap(\.self).max()
  }

  /// - Throws: If reading fails, or if the file ends without a single wanted item.
  package func next() throws -> Record? {
    while !isSatisfied, let record = try reader.next() {
      guard selector.matches(record) else { continue }
      taken += 1
      return record
    }
    guard taken == 0 else { return nil }
    guard reader.count > 0 else { throw reader.emptiness }
    let noun = reader.noun
    let total = "\(reader.count) \(noun)\(reader.count == 1 ? "" : "s")"
    let reason =
      switch selector.choice {
      case .id(let id): "no \(noun) has the id \(Diagnostic.excerpt(id))"
      case .numbers(let range) where range.lowerBound > reader.count:
        "there is no \(noun) \(range.lowerBound); the file has \(total)"
      default: "no \(noun) matches the filters, of \(total) read"
      }
    throw StreamError(file: reader.name, reason: reason)
  }

  private var isSatisfied: Bool {
    switch selector.choice {
    case .numbers(let range) where reader.count >= range.upperBound: true
    case .id where taken > 0: true
    default: taken >= selector.limit ?? .max
    }
  }
}

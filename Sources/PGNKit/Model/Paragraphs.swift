/// Where a comment's paragraphs start: at the spaces that stand for an empty line, or between two comments.
/// They are layout and not content, so they do not tell two annotations apart.
package struct ParagraphBreaks: Hashable, Sendable {
  /// The space's offset in UTF-8, or -1 at the very start, and how many of the move's side lines came before.
  fileprivate var places: [(offset: Int, sideLines: Int)] = []

  package static func == (_: ParagraphBreaks, _: ParagraphBreaks) -> Bool { true }
  package func hash(into _: inout Hasher) {}
}

extension Annotation {
  /// The comment in the parts that its writer made.
  package var paragraphs: [String] { placedParagraphs.map(\.text) }

  fileprivate var placedParagraphs: [(text: String, sideLines: Int)] {
    guard let comment else { return [] }
    let bytes = Array(comment.utf8)
    // A program may have changed the comment since it was read.
    let breaks = paragraphBreaks.places.filter {
      $0.offset < 0 || $0.offset < bytes.count && bytes[$0.offset] == UInt8(ascii: " ")
    }
    let starts = [(offset: -1, sideLines: 0)] + breaks
    return zip(starts, breaks.map(\.offset) + [bytes.count]).filter { $0.offset + 1 < $1 }.map {
      (String(decoding: bytes[$0.offset + 1..<$1], as: UTF8.self), $0.sideLines)
    }
  }

  /// Each paragraph keeps its place. One that becomes empty goes.
  package mutating func rewordParagraphs(_ reworded: (String) -> String) {
    let placed = placedParagraphs
    (comment, paragraphBreaks) = (nil, ParagraphBreaks())
    for (text, count) in placed {
      if case let text = reworded(text), !text.isEmpty { add(paragraph: text, afterSideLines: count) }
    }
  }

  fileprivate mutating func add(paragraph: String, afterSideLines count: Int) {
    if comment != nil || count > 0 { paragraphBreaks.places.append((comment?.utf8.count ?? -1, count)) }
    if comment?.append(" " + paragraph) == nil { comment = paragraph }
  }
}

extension Node {
  /// The comment's paragraphs as they stand among the side lines: those before the first, and then those after
  /// each. So there is one group more than there are side lines.
  package var paragraphGroups: [[String]] {
    var groups: [[String]] = Array(repeating: [], count: variations.count + 1)
    for (text, count) in annotation.placedParagraphs { groups[min(count, variations.count)].append(text) }
    return groups
  }
}

extension Line {
  /// Behind all that the position has so far, its side lines included.
  mutating func add(paragraph: String, afterPly ply: Int) {
    guard !paragraph.isEmpty else { return }
    let count = ply == 0 ? 0 : nodes[ply - 1].variations.count
    self[annotationAfter: ply].add(paragraph: paragraph, afterSideLines: count)
  }
}

import PlainText

/// A book's words as HTML, for pages that bring their own boards. No text in it can become markup.
extension Book {
  package struct HTMLChapter {
    /// For the contents.
    package let name: String
    package let title: String
    package let details: [String]
    /// What is said before the first move.
    package let introduction: String
    /// Each move is an element of the class "cp-move", in the order of the PGN.
    package let moves: String
  }

  /// Nil where its one chapter's heading is the title.
  package var htmlTitle: (title: String, details: [String])? {
    hasOwnTitle ? (title.asHTML, details.map(\.asHTML)) : nil
  }

  package var htmlChapters: [HTMLChapter] {
    chapters.map { chapter in
      let paragraphs = chapter.blocks.compactMap { block in
        if case .prose(let prose) = block.content { (block: block, prose: prose) } else { nil }
      }
      let opening = paragraphs.prefix { $0.prose.moves.isEmpty }
      return HTMLChapter(
        name: chapter.heading.name.asHTML, title: chapter.heading.title.asHTML,
        details: chapter.heading.details.map(\.asHTML), introduction: Self.html(of: opening),
        moves: Self.html(of: paragraphs[opening.endIndex...]))
    }
  }

  /// Each side line is an element within its parent's.
  private static func html(of paragraphs: ArraySlice<(block: Block, prose: Prose)>) -> String {
    var text = ""
    var depth = 0
    for (block, prose) in paragraphs {
      let kept = min(depth, block.opensLine ? max(block.depth - 1, 0) : block.depth)
      text += String(repeating: "</div>", count: depth - kept)
      text += String(repeating: #"<div class="cp-line">"#, count: block.depth - kept)
      text += "<p>\(prose.html)</p>"
      depth = block.depth
    }
    return text + String(repeating: "</div>", count: depth)
  }
}

extension Prose {
  fileprivate var html: String {
    let bytes = Array(text.utf8)
    func escaped(_ range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self).asHTML }
    var html = ""
    var place = 0
    var rest = moves[...]
    for part in parts {
      let end = place + part.text.utf8.count
      var content = ""
      while let move = rest.first, move.upperBound <= end {
        content += escaped(place..<move.lowerBound) + #"<span class="cp-move">"# + escaped(move) + "</span>"
        place = move.upperBound
        rest.removeFirst()
      }
      content += escaped(place..<end)
      place = end
      switch part.role {
      case .mainMoves: html += "<b>\(content)</b>"
      case .label: html += "<i>\(content)</i>"
      case .sideMoves, .prose: html += content
      }
    }
    return html
  }
}

extension String {
  /// As text and nothing else, in an element or in an attribute's double quotes. That holds for the templates of
  /// Liquid and Hugo and for pandoc's Markdown too, which look inside HTML.
  package var asHTML: String {
    var text = ""
    for scalar in printable.unicodeScalars {
      switch scalar {
      case "&", "<", ">", "\"", "{", "}", "[", "`", "*", "_", "\\", "$", "~", "^":
        text += "&#\(scalar.value);"
      default: text.unicodeScalars.append(scalar)
      }
    }
    return text
  }
}

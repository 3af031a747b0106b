/// Plain text about what a file shows.
package struct Metadata: Hashable, Sendable {
  package let title: String?
  package let description: String?

  /// Characters that XML forbids are dropped, and each text is cut to 500 characters.
  package init(title: String? = nil, description: String? = nil) {
    func cleaned(_ text: String) -> String {
      let kept = text.unicodeScalars.prefix(500).filter {
        $0.properties.generalCategory != .control && !$0.properties.isNoncharacterCodePoint
      }
      return String(String.UnicodeScalarView(kept))
    }
    self.title = title.map(cleaned)
    self.description = description.map(cleaned)
  }

  /// Both texts, a line each.
  package var summary: String { [title, description].compactMap(\.self).joined(separator: "\n") }
}

extension String {
  /// As the text of an XML element.
  package var xmlEscaped: String {
    unicodeScalars.map { $0 == "&" ? "&amp;" : $0 == "<" ? "&lt;" : $0 == ">" ? "&gt;" : String($0) }.joined()
  }
}

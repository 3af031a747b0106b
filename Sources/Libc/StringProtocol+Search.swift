extension StringProtocol {
  /// Whether a text occurs in this one.
  package func has(_ part: some StringProtocol) -> Bool {
    utf8.indices.contains { utf8[$0...].starts(with: part.utf8) }
  }
}

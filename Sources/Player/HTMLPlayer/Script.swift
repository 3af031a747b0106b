import PlayerScript

/// The script and the style sheet as they stand in a page: without comments, and without an empty line, which
/// would end a block of HTML in Markdown.
enum Script {
  static let style: String = essentialLines(of: player_script().style).joined()

  private static let common: String = statements(of: player_script().common)
  private static let puzzles: String = statements(of: player_script().puzzles)
  private static let start: String = statements(of: player_script().start)

  /// The modules in one scope, so no two of them may declare the same name.
  static func code(solvesPuzzles: Bool) -> String {
    "(() => {\n\"use strict\";\n" + common + (solvesPuzzles ? puzzles : "") + start + "})();"
  }

  private static func statements(of modules: UnsafePointer<UInt8>) -> String {
    var isInImport = false
    return essentialLines(of: modules).compactMap { line -> String? in
      guard isInImport || line.hasPrefix("import ") else { return line.trimmingPrefix("export ") + "\n" }
      isInImport = !line.hasSuffix(";")
      return nil
    }.joined()
  }

  /// The files have comments only on lines of their own, and no string that spans lines.
  private static func essentialLines(of text: UnsafePointer<UInt8>) -> [Substring] {
    var isInComment = false
    return String(cString: text).split(separator: "\n").compactMap { line in
      let line = line.drop { $0 == " " }
      guard isInComment || line.hasPrefix("/*") else {
        return line.isEmpty || line.hasPrefix("//") ? nil : line
      }
      isInComment = !line.hasSuffix("*/")
      return nil
    }
  }
}

import JSON
import PlainText

/// A manifest as CSV.
enum ManifestTable {
  /// Without the byte order mark, Excel takes the file for a legacy encoding.
  static var header: [UInt8] { Array("\u{FEFF}".utf8) + line(ManifestRow.columns) }

  static func line(of row: ManifestRow) -> [UInt8] { line((row.json.members ?? []).map(cell)) }

  /// Text that a spreadsheet would take for a formula gets an apostrophe before it, and such a path "./".
  private static func cell(_ member: JSON.KeyedValue) -> String {
    let words = member.value.elements.map { $0.map { $0.string ?? $0.text }.joined(separator: " ") }
    guard let given = member.value.string ?? words else {
      return member.value == .null ? "" : member.value.text
    }
    // A path has to stay as it is, to be opened.
    let text = member.key == "file" ? given : given.printable
    let first = text.unicodeScalars.first { !$0.properties.isWhitespace }
    guard let first, "=+-@＝＋－＠".unicodeScalars.contains(first) else { return text }
    return (member.key == "file" ? "./" : "'") + text
  }

  private static func line(_ cells: [String]) -> [UInt8] {
    let quoted = cells.map { cell in
      guard cell.utf8.contains(where: ",;\t\"\r\n".utf8.contains) else { return cell }
      let doubled = cell.utf8.flatMap { $0 == UInt8(ascii: "\"") ? [$0, $0] : [$0] }
      return "\"\(String(decoding: doubled, as: UTF8.self))\""
    }
    return (quoted.joined(separator: ",") + "\r\n").systemBytes
  }
}

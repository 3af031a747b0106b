import ChessCore
import PlainText

extension Game {
  private static let roster: [String] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"]

  /// The tag pairs as export format wants them, one a line.
  var tagSection: String {
    var export = Tags(tags.pairs.map { Tags.Pair(name: Self.legalName($0.name), value: $0.value) })
    /// Also mends the case of the name.
    func replace(_ name: String, with value: String?) {
      export[name] = nil
      export[name] = value
    }
    replace("Date", with: Tags.paddedDate(export["Date"] ?? ""))
    for name in ["EventDate", "UTCDate"] { replace(name, with: export[name].map(Tags.paddedDate)) }
    replace("Result", with: score ?? "*")
    if award?.outcome != nil { replace("Termination", with: export.known("Termination") ?? "forfeit") }
    let position = start.position
    let variant = position.variant == .standard && position.hasChess960Castling ? .chess960 : position.variant
    let name = variant == .antichess && !position.setup.castlingRooks.isEmpty ? "Giveaway" : variant.name
    if variant != .standard { replace("Variant", with: stalemateByCount == nil ? name : "Suicide") }
    let needsFEN = variant == .chess960 || position != Position(variant)
    replace("SetUp", with: needsFEN ? "1" : nil)
    replace("FEN", with: needsFEN ? position.fen : nil)

    let first = Self.roster.map { name in
      defer { export[name] = nil }
      return Tags.Pair(name: name, value: export[name].flatMap { $0.isEmpty ? nil : $0 } ?? "?")
    }
    let others = export.pairs.sorted { $0.name < $1.name }
    return (first + others).map { "[\($0.name) \"\(Self.escaped($0.value))\"]\n" }.joined()
  }

  /// A capital, and then letters, digits and underscores.
  private static func legalName(_ name: String) -> String {
    let bytes = name.utf8.prefix(250).map { $0.isLetter || $0.isDigit ? $0 : UInt8(ascii: "_") }
    let rest = String(decoding: bytes, as: UTF8.self)
    return bytes.first?.isLetter == true ? rest.prefix(1).uppercased() + rest.dropFirst() : "Tag" + rest
  }

  private static func escaped(_ value: String) -> String {
    let text = HTML.decoded(value) == value ? value : value.replacing("&", with: "&amp;")
    return text.unicodeScalars.map { $0 == "\"" || $0 == "\\" ? "\\\($0)" : $0.isControl ? " " : String($0) }
      .joined()
  }
}

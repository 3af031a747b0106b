import ChessMedia
import Streams

/// A body that was sent as `multipart/form-data`: the games, and beside them what the command reads from files.
/// Any other body is a form with the games alone.
struct Form {
  private static let names: [String] = ["game", "logo", "background", "heat"]
  private static let heatBytes: Int = 64 << 10

  /// The same request, with the games as its body.
  private(set) var request: Request
  private var parts: [String: [UInt8]] = [:]

  init(_ whole: Request) throws(Refusal) {
    request = whole
    guard whole.mediaType == "multipart/form-data" else { return }
    let broken = Refusal(400, "the form is damaged or cut short")
    guard let boundary = whole.headers["content-type"]?.parameter("boundary"),
      (1...70).contains(boundary.utf8.count)
    else { throw broken }
    // Before the first part and after the last there is nothing of use.
    let pieces = Self.split(Array("\r\n".utf8) + whole.body, at: Array("\r\n--\(boundary)".utf8))
    for piece in pieces.dropFirst().dropLast() {
      guard let gap = piece.prefix(4096).firstRange(of: "\r\n\r\n".utf8) else { throw broken }
      let lines = String(decoding: piece[..<gap.lowerBound], as: UTF8.self).split(whereSeparator: \.isNewline)
      func header(_ name: String) -> String? {
        lines.first { $0.lowercased().hasPrefix(name + ":") }.map { String($0.dropFirst(name.count + 1)) }
      }
      guard let name = header("content-disposition")?.parameter("name"), Self.names.contains(name),
        parts.updateValue(Array(piece[gap.upperBound...]), forKey: name) == nil
      else {
        throw Refusal(400, "a form takes the parts \(Self.names.joined(separator: ", ")), each once")
      }
      if name == "game" { request.headers["content-type"] = header("content-type") }
    }
    guard pieces.count > 1, pieces.last?.starts(with: "--".utf8) == true else { throw broken }
    guard let games = parts["game"] else { throw Refusal(400, "the form has no part named game") }
    request.body = games
  }

  /// Into no more pieces than a form can have. Swift's own search for a sequence takes hundreds of instructions a
  /// byte.
  private static func split(_ body: [UInt8], at separator: [UInt8]) -> [ArraySlice<UInt8>] {
    var pieces: [ArraySlice<UInt8>] = []
    var rest = body[...]
    while pieces.count <= names.count,
      let end = rest.indices.first(where: { body[$0] == separator[0] && body[$0...].starts(with: separator) })
    {
      pieces.append(rest[..<end])
      rest = rest[(end + separator.count)...]
    }
    return pieces + [rest]
  }

  /// The option that its heat map stands for, if it has one.
  func heat() throws -> [Assignment] {
    guard let table = parts["heat"] else { return [] }
    guard table.count <= Self.heatBytes else {
      throw Refusal(400, "\"heat\" is larger than the limit of \(Self.heatBytes >> 10) KiB")
    }
    let file = try TextFiles(bytes: table, name: "\"heat\"", unpacking: .never).next()?.text.get()
    while let file, !file.isAtEnd { try file.extend() }
    let text = file.map { Array($0.unread) } ?? []
    return [Assignment("heat", String(decoding: LegacyText(text)?.utf8 ?? text, as: UTF8.self))]
  }

  /// Adds its logo and its background.
  /// - Parameter pixels: The most that each may have.
  func brand(_ branding: inout Branding, pixels: Int) throws {
    func artwork(_ name: String) throws -> Artwork? {
      try parts[name].map { try Artwork(upload: $0, of: name, pixels: pixels) }
    }
    let corner: Logo.Corner? = try request["logo-corner"].map { try Value($0, of: "logo-corner").choice() }
    if let logo = try artwork("logo") { branding.logo = Logo(logo, corner: corner ?? .topRight) }
    if let picture = try artwork("background") { branding.background = .image(picture) }
  }
}

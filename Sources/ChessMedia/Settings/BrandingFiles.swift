import Streams

extension Artwork {
  /// Reads a PNG, JPEG or SVG file.
  /// - Throws: If it is none of them, or shows nothing.
  public init(contentsOfFile path: String) throws {
    let image = try ImageFiles.image(at: path, limit: 32 << 20)
    self.init(image, size: try ImageFiles.size(of: image))
  }
}

extension Branding {
  /// The options that are its properties, which are also keys of a theme file.
  static let keys: [String] = ["logo", "font", "accent", "background"]

  /// Sets a property from an option's text.
  /// - Parameter folder: What paths start from; nil if no file may be named.
  mutating func set(_ key: String, to value: Value, findingFilesIn folder: String?) throws {
    let text = value.text
    func path(_ name: some StringProtocol) -> String? {
      folder.map { FilePath.join($0, FilePath.neverStandardStream(String(name))) }
    }
    switch key {
    case "logo":
      let corner = Logo.Corner.allCases.first { text.hasSuffix(":" + $0.rawValue) }
      let name = text.dropLast(corner.map { $0.rawValue.count + 1 } ?? 0)
      guard let file = path(name), !name.isEmpty, FilePath.exists(file) || !name.contains(":") else {
        throw value.refusal(
          expected: "a file, and after a colon one of \(Logo.Corner.names.joined(separator: ", "))")
      }
      logo = Logo(try Artwork(contentsOfFile: file), corner: corner ?? .topRight)
    case "font":
      let isPath =
        text.contains("/") || ["ttf", "otf", "ttc", "woff", "woff2"].contains(FilePath.suffix(of: text))
      font = (isPath ? path(text) : nil).map(Typeface.file) ?? .family(text)
    case "accent":
      accent = try value.color()
    default:
      if text.lowercased() == "transparent" {
        background = .transparent
      } else if let file = path(text), text.contains(where: "./".contains) {
        background = .image(try Artwork(contentsOfFile: file))
      } else if let color = try? value.color() {
        background = .color(color)
      } else {
        let last = folder == nil ? " or transparent" : ", transparent or an image file"
        throw value.refusal(expected: "a colour such as '#102030'" + last)
      }
    }
  }

  /// The accent as a tint for the last move's squares.
  var lastMove: Color? { accent?.opacity(0.5) }

  /// The files that it is read from.
  var paths: [String] {
    let picture: Artwork? = if case .image(let artwork) = background { artwork } else { nil }
    let fontPath: String? = if case .file(let path) = font { path } else { nil }
    return [logo?.artwork.image.name, picture?.image.name, fontPath].compactMap(\.self)
  }
}

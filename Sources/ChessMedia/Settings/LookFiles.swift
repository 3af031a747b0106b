import JSON
import Streams

extension Theme {
  /// The newest version of the theme file format.
  static let fileVersion: Int = 1

  /// Reads a theme from a JSON file.
  /// - Throws: If the file is unreadable, has a newer version, an unknown key or a bad value.
  public init(contentsOfFile path: String) throws {
    let file = try JSONFile(path: path, version: Self.fileVersion)
    try file.refuseKeys(
      otherThan: [
        "name", "base", "light", "dark", "last-move", "selection", "texture", "panels",
      ] + Branding.keys)
    func color(_ key: String) throws -> Color? {
      try file.value(key, expected: "a colour such as \"#b58863\"") { $0.string.flatMap(Color.init(hex:)) }
    }

    self = try file.choice("base", from: Theme.all, named: \.name) ?? .brown
    name = try file.value("name", expected: "text", \.string) ?? FilePath.stem(of: path)
    light = try color("light") ?? light
    dark = try color("dark") ?? dark
    for key in Branding.keys {
      guard let text = try file.value(key, expected: "text", \.string) else { continue }
      do {
        try branding.set(key, to: Value(text, of: key), findingFilesIn: FilePath.folder(of: path))
      } catch let error as UsageError {
        throw file.complaint(error.description)
      }
    }
    lastMove = try color("last-move") ?? branding.lastMove ?? lastMove
    selection = try color("selection") ?? selection
    texture = try file.choice("texture", from: Texture.allCases, named: \.rawValue) ?? texture
    panels = try file.choice("panels", from: PanelStyle.allCases, named: \.rawValue) ?? panels
  }
}

extension PieceSet {
  /// Reads twelve SVG or PNG files from a folder. They may be named like `wK`, `wk`, `WhiteKing`,
  /// `white_king`, `king-w` or `Chess_klt45`. Where both exist, the SVG is taken.
  /// - Throws: If the folder lacks a piece; the error names each missing file.
  public init(contentsOfFolder folder: String) throws {
    guard FilePath.isFolder(folder) else {
      throw StreamError(file: folder, reason: "there is no such folder")
    }
    var paths = [String?](repeating: nil, count: Piece.allCases.count)
    let files = FilePath.names(in: folder).map { (name: $0, suffix: FilePath.suffix(of: $0)) }
    for wanted in ["svg", "png"] {
      for (name, suffix) in files where suffix == wanted {
        // Setting this bit makes a letter small.
        let letters = name.utf8.dropLast(suffix.utf8.count).map { $0 | 0x20 }.filter {
          $0 >= 0x61 && $0 <= 0x7A || $0 >= 0x80
        }
        guard let index = Piece.indexBySpelling[String(decoding: letters, as: UTF8.self)] else { continue }
        paths[index] = paths[index] ?? FilePath.join(folder, name)
      }
    }
    let missing = zip(Piece.allCases, paths).filter { $1 == nil }.map { "\($0.0.fileStem).svg" }
    guard missing.isEmpty else {
      throw StreamError(
        file: folder, reason: "the piece set lacks \(missing.joined(separator: ", ")) (or .png)")
    }
    self.init(
      name: folder,
      images: try paths.compactMap(\.self).map { try ImageFiles.image(at: $0, limit: 8 << 20) })
  }
}

extension Piece {
  /// Into `allCases`. A program may name its piece set at every call.
  fileprivate static let indexBySpelling: [String: Int] = Dictionary(
    allCases.enumerated().flatMap { index, piece in piece.fileSpellings.map { ($0, index) } }
  ) { first, _ in first }

  /// In lower case, and letters only.
  private var fileSpellings: [String] {
    let color = side.name.lowercased()
    let letter = kind.letter.lowercased()
    let pairs = [String(color.prefix(1)), color].flatMap { side in
      [letter, kind.name].flatMap { [side + $0, $0 + side] }
    }
    return pairs + ["chess\(letter)\(side == .white ? "l" : "d")t"]
  }
}

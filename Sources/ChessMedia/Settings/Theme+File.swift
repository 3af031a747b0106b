import JSON
import Streams

extension Theme {
  /// The newest version of the theme file format.
  static let fileVersion: Int = 1

  /// Reads a theme from a JSON file.
  /// - Throws: If the file is unreadable, has a newer version, an unknown key or a bad value.
  public init(contentsOfFile path: String) throws {
    let file = try JSONFile(path: path, version: Self.fileVersion)
    try file.refuseKeys(otherThan: [
      "name", "base", "light", "dark", "last-move", "selection", "texture", "panels",
    ])
    func color(_ key: String) throws -> Color? {
      try file.value(key, expected: "a colour such as \"#b58863\"") { $0.string.flatMap(Color.init(hex:)) }
    }

    self = try file.choice("base", from: Theme.all, named: \.name) ?? .brown
    name = try file.value("name", expected: "text", \.string) ?? FilePath.stem(of: path)
    light = try color("light") ?? light
    dark = try color("dark") ?? dark
    lastMove = try color("last-move") ?? lastMove
    selection = try color("selection") ?? selection
    texture = try file.choice("texture", from: Texture.allCases, named: \.rawValue) ?? texture
    panels = try file.choice("panels", from: PanelStyle.allCases, named: \.rawValue) ?? panels
  }
}

import PlainText

/// The things that can be chosen by name, for lists and pickers.
package struct Catalog: Sendable {
  package let name: String
  package let entries: [(name: String, summary: String)]
  /// What this machine has besides.
  package var installed: @Sendable () -> [(name: String, summary: String)] = { [] }

  package static let all: [Catalog] = [
    Catalog(name: "themes", entries: Theme.all.map { ($0.name, $0.summary) }),
    Catalog(name: "pieces", entries: PieceSet.all.map { ($0.name, $0.summary) }) {
      InstalledPieces.all.map { ($0.name.printable, $0.folder.printable) }
    },
    Catalog(name: "presets", entries: Preset.all.map { ($0.name, $0.summary) }),
    Catalog(name: "layers", entries: LayerID.allCases.map { ($0.description, $0.summary) }),
    Catalog(name: "formats", entries: Format.all.map { ($0.name, $0.summary) }),
  ]
}

extension Theme {
  fileprivate var summary: String {
    ([light.hex, dark.hex] + (texture == .plain ? [] : [texture.rawValue])).joined(separator: " ")
  }
}

import PlainText
import Streams

/// A folder of pieces that can be chosen by its name.
package struct InstalledPieces: Sendable {
  package let name: String
  package let folder: String

  /// Those in `pgn2gif/pieces` of each data folder. Of equal names, ours wins, and then the first folder's.
  package static var all: [InstalledPieces] {
    var taken = Set(PieceSet.all.map(\.name))
    return DataFolders.all.flatMap { all(in: FilePath.join($0, "pgn2gif/pieces")) }
      .filter { taken.insert($0.name.lowercased()).inserted }
  }

  package static func all(in shelf: String) -> [InstalledPieces] {
    FilePath.names(in: shelf).map { InstalledPieces(name: $0, folder: FilePath.join(shelf, $0)) }
      .filter { FilePath.isFolder($0.folder) }
  }

  package func read() throws -> PieceSet {
    PieceSet(name: name, images: try PieceSet(contentsOfFolder: folder).images)
  }
}

extension Value {
  /// One of ours, or an installed one. The text is only compared with their names, and never becomes a path.
  func pieceSet() throws -> PieceSet {
    if let ours = PieceSet.all.first(where: { $0.name == text.lowercased() }) { return ours }
    let sets: [(name: String, read: () throws -> PieceSet)] =
      PieceSet.all.map { set in (set.name, { set }) } + InstalledPieces.all.map { ($0.name, $0.read) }
    return try choice(from: sets) { $0.name.lowercased().printable }.read()
  }
}

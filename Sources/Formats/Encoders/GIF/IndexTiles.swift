import Drawing

/// The palette indices of a look's art on each plain colour that it has been seen on.
final class IndexTiles {
  private struct Key: Digested {
    let art: Art.Key
    let ground: UInt32

    var digest: Int { art.digest ^ Int(ground) }
  }

  private static let mostBytes: Int = 1 << 20

  let base: BasePalette
  /// Index 0 is a GIF's transparent one.
  let mapper: PaletteMapper
  private var tiles: [Key: [UInt8]] = [:]
  private var bytes: Int = 0

  init(_ base: BasePalette) {
    self.base = base
    mapper = PaletteMapper(base.palette, firstIndex: 1)
  }

  /// The coat's ink, row after row. Nil for art that is not worth keeping, or has no room.
  /// - Parameter coat: Has a raster, and is not faded.
  func tile(of coat: Coat, over ground: UInt32) -> [UInt8]? {
    guard let art = coat.sharedArt else { return nil }
    let key = Key(art: art, ground: ground)
    if let tile = tiles[key] { return tile }
    guard bytes + coat.ink.width * coat.ink.height <= Self.mostBytes else { return nil }
    let tile = mapper.indices(of: coat.bitmap(over: ground))
    tiles[key] = tile
    bytes += tile.count + 512
    return tile
  }
}

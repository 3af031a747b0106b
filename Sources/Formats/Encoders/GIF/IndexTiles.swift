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
  @exclusivity(unchecked) private var tiles: [Key: UnsafePointer<UInt8>] = [:]
  private var bytes: Int = 0

  init(_ base: BasePalette) {
    self.base = base
    mapper = PaletteMapper(base.palette, firstIndex: 1)
  }

  deinit { for tile in tiles.values { tile.deallocate() } }

  /// The coat's ink, row after row, for as long as this lives. Nil for art that is not worth keeping, or has no room.
  /// - Parameter coat: Has a raster, and is not faded.
  func tile(of coat: Coat, over ground: UInt32) -> UnsafePointer<UInt8>? {
    guard let art = coat.sharedArt else { return nil }
    let key = Key(art: art, ground: ground)
    if let tile = tiles[key] { return tile }
    let count = coat.ink.width * coat.ink.height
    guard bytes + count <= Self.mostBytes else { return nil }
    let tile = UnsafeMutablePointer<UInt8>.allocate(capacity: count + PaletteMapper.slack)
    withExtendedLifetime(coat.bitmap(over: ground)) { mapper.map($0.pixels, count: count, into: tile) }
    tiles[key] = UnsafePointer(tile)
    bytes += count + 512
    return UnsafePointer(tile)
  }
}

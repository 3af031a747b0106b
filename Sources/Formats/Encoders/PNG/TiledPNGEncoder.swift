import Drawing

/// Writes indexed PNGs of pictures that are a grid of few different cells, as bare chess boards are.
///
/// Each kind of cell is drawn, mapped to the palette and deflate-coded once. An image is then only a
/// matter of joining bits. It decodes to the same pixels as `PNGEncoder`'s with the same palette.
package final class TiledPNGEncoder {
  package let base: BasePalette

  private let grid: [Int]
  private let compositor: Compositor
  private let mapper: PaletteMapper
  /// For each pixel along an edge, its column or row.
  private let cellOf: [Int]
  private let preamble: [UInt8]
  @exclusivity(unchecked) private var code: DeflateCode = DeflateCode(sample: [], isLast: true)
  /// By length, a match with the row above.
  private var repeats: [Bits] = []
  @exclusivity(unchecked) private var tiles:
    [(firstRow: Int, width: Int, isPlain: Bool, sums: (plain: Int, weighted: Int))] = []
  private var rows: [Tile.Scanline] = []
  private var store: [Bits] = []
  @exclusivity(unchecked) private var known: [Digest: Int] = [:]
  /// The lowest layers of the last pictures, which are the squares from either side, and the cells' keys up to them.
  private var grounds: [(layers: ArraySlice<[Item]>, keys: [Int])] = []

  private var side: Int { grid.count - 1 }
  private var size: Int { cellOf.count }
  /// Each row starts with a filter byte.
  private var stride: Int { size + 1 }

  /// - Parameters:
  ///   - swatch: A picture with everything that `base` covers. The Huffman code is fitted to it.
  ///   - grid: The lines around and between the cells, the same across and down.
  package init(base: BasePalette, swatch: Picture, grid: [Int], compositor: Compositor) throws {
    self.base = base
    self.grid = grid
    self.compositor = compositor
    mapper = PaletteMapper(base.palette)
    cellOf = grid.indices.dropLast().flatMap { repeatElement($0, count: grid[$0 + 1] - grid[$0]) }
    preamble =
      PNGChunk.header(width: cellOf.count, height: cellOf.count, .indexed) + PNGChunk.mark
      + PNGChunk.make("PLTE", base.palette.colors.flatMap { $0.bigEndianBytes.dropFirst() })

    var sample: [DeflateCode.Token] = []
    for cell in 0..<side * side {
      let tile = try draw(cell: cell, of: swatch)
      sample += tile.tokens
      // Between two pieces there are margins, and empty squares; and a piece often has a twin.
      for (y, row) in tile.rows.enumerated() where !row.middle.isEmpty {
        let length = row.leading + row.trailing + [0, 0, 1, 2, 0, 3, 1, 5][(cell + y) % 8] * tile.width
        sample.append(
          DeflateCode.Token(length: min(max(length, 3), DeflateCode.longestMatch), distance: stride))
        guard y % 2 == 0 else { continue }
        let distance = [2, 2, 4, 1, 2 * stride, stride, 3, 5][(cell + y / 2) % 8] * tile.width
        sample.append(
          DeflateCode.Token(
            length: min(tile.width, DeflateCode.longestMatch), distance: min(distance, DeflateCode.window)))
      }
    }
    code = DeflateCode(sample: sample, literals: base.palette.colors.count, isLast: true)
    repeats = (0...DeflateCode.longestMatch).map {
      $0 < 3 ? Bits() : code.bits(DeflateCode.Token(length: $0, distance: stride))
    }
  }

  /// Nil if the picture has another size, or shows something that the palette was not made for.
  package func encode(_ picture: Picture) throws -> [UInt8]? {
    guard picture.width == size, picture.height == size, let cells = try cells(of: picture) else {
      return nil
    }
    var png: [UInt8] = []
    png.reserveCapacity(preamble.count + size * 32)
    png += preamble
    PNGChunk.append("IDAT", to: &png) { png in
      png += DeflateCode.zlibHeader
      BitStream.append(to: &png, capacity: size * stride * 2 + 1024) { join(cells, into: &$0) }
      withUnsafeBytes(of: checksum(of: cells).bigEndian) { png += $0 }
    }
    png += PNGChunk.end
    return png
  }

  /// Each cell's index into `tiles`. A cell is known by a 64-bit hash of the items that lie on it.
  private func cells(of picture: Picture) throws -> [Int]? {
    let lowest = picture.layers.prefix { $0.isEmpty }.count + 1
    guard var keys = keys(ofGround: picture.layers.prefix(lowest)) else { return nil }
    guard mix(picture.layers.dropFirst(lowest), into: &keys) else { return nil }
    if store.count > 1 << 21 {
      tiles = []
      rows = []
      store = []
      known = [:]
    }
    var cells: [Int] = []
    cells.reserveCapacity(keys.count)
    for cell in keys.indices {
      // An empty square is mostly the same as the last of its colour.
      let isTwin = cell >= 2 && keys[cell] == keys[cell - 2]
      if let index = isTwin ? cells[cell - 2] : known[Digest(keys[cell])] {
        cells.append(index)
        continue
      }
      var tile = try draw(cell: cell, of: picture)
      tile.encode(with: code, into: &store)
      tiles.append((rows.count, tile.width, tile.isPlain, tile.sums))
      rows += tile.rows
      known[Digest(keys[cell])] = tiles.count - 1
      cells.append(tiles.count - 1)
    }
    return cells
  }

  private func keys(ofGround layers: ArraySlice<[Item]>) -> [Int]? {
    if let known = grounds.first(where: { $0.layers == layers }) { return known.keys }
    var keys = (0..<side * side).map { rect(of: $0).width << 16 | rect(of: $0).height }
    guard mix(layers, into: &keys) else { return nil }
    grounds = [(layers, keys)] + grounds.prefix(1)
    return keys
  }

  /// Returns false if the palette was not made for one of the items.
  private func mix(_ layers: ArraySlice<[Item]>, into keys: inout [Int]) -> Bool {
    let (grid, side, cellOf, bounds) = (grid, side, cellOf, Rect(width: size, height: size))
    for layer in layers {
      for index in layer.indices {
        let (box, art) = (layer[index].bounds, layer[index].art)
        let area = box.intersection(bounds)
        guard base.covers(tone: art.tone, alpha: layer[index].alpha) else { return false }
        guard !area.isEmpty else { continue }
        for row in cellOf[area.y]...cellOf[area.bottom - 1] {
          for column in cellOf[area.x]...cellOf[area.right - 1] {
            // Of a plain colour, only the part inside the cell matters.
            let shown = art.solid == nil ? box : area.intersection(rect(of: row * side + column))
            let place =
              (shown.x - grid[column]) << 48 ^ (shown.y - grid[row]) << 32 ^ shown.width << 16 ^ shown.height
            let mixed = (keys[row * side + column] ^ art.digest) &* 0x5851_F42D_4C95_7F2D
            keys[row * side + column] = (mixed ^ mixed >> 29 ^ place) &* 0x2545_F491_4F6C_DD1D
          }
        }
      }
    }
    return true
  }

  private func rect(of cell: Int) -> Rect {
    let column = cell % side
    let row = cell / side
    return Rect(
      x: grid[column], y: grid[row], width: grid[column + 1] - grid[column], height: grid[row + 1] - grid[row]
    )
  }

  private func draw(cell: Int, of picture: Picture) throws -> Tile {
    let rect = rect(of: cell)
    return Tile(
      indices: mapper.indices(of: try compositor.bitmap(of: picture, in: rect)), width: rect.width,
      stride: stride)
  }

  private func join(_ cells: [Int], into output: inout BitStream) {
    let side = side
    for bits in code.header { output.put(bits) }
    var joiner = TileJoiner(output, filter: code.bits(DeflateCode.Token(literal: 0)))
    var (all, drawn): ([TileJoiner.Column], [TileJoiner.Column]) = ([], [])
    all.reserveCapacity(side)
    drawn.reserveCapacity(side)
    for row in 0..<side {
      all.removeAll(keepingCapacity: true)
      drawn.removeAll(keepingCapacity: true)
      var gap = 0
      for cell in row * side..<(row + 1) * side {
        let tile = tiles[cells[cell]]
        let twin = tile.isPlain ? Bits() : twin(of: cell, in: cells)
        all.append(TileJoiner.Column(firstRow: tile.firstRow, gap: 0, twin: twin))
        if !tile.isPlain { drawn.append(TileJoiner.Column(firstRow: tile.firstRow, gap: gap, twin: twin)) }
        gap = tile.isPlain ? gap + tile.width : 0
      }
      joiner.write(0..<1, of: all, rest: 0, rows: rows, store: store, repeats: repeats)
      joiner.write(
        1..<grid[row + 1] - grid[row], of: drawn, rest: gap, rows: rows, store: store, repeats: repeats)
    }
    output = joiner.finish(repeats: repeats)
    output.put(code.end)
  }

  /// A row of a cell as a match with the nearest earlier cell that has the same tile; no bits if there is none.
  private func twin(of cell: Int, in cells: [Int]) -> Bits {
    let width = tiles[cells[cell]].width
    guard width <= DeflateCode.longestMatch, let other = cells[..<cell].lastIndex(of: cells[cell]) else {
      return Bits()
    }
    let distance = offset(of: cell) - offset(of: other)
    return distance <= DeflateCode.window
      ? code.bits(DeflateCode.Token(length: width, distance: distance)) : Bits()
  }

  private func offset(of cell: Int) -> Int { grid[cell / side] * stride + 1 + grid[cell % side] }

  /// Adler-32 is linear in the bytes, so it follows from each tile's sums and place.
  private func checksum(of cells: [Int]) -> UInt32 {
    let total = size * stride
    var low = 1
    var high = total
    for cell in cells.indices {
      let sums = tiles[cells[cell]].sums
      low += sums.plain
      high += ((total - offset(of: cell)) * sums.plain - sums.weighted) % 65521
    }
    return UInt32(high % 65521) << 16 | UInt32(low % 65521)
  }
}

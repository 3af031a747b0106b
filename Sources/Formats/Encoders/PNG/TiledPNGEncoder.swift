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
  private var code: DeflateCode = DeflateCode(sample: [], literals: 0)
  private var tiles: [(firstRow: Int, width: Int, sums: (plain: Int, weighted: Int))] = []
  private var rows: [Tile.Scanline] = []
  private var store: [Bits] = []
  private var known: [Int: Int] = [:]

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

    var sample: [DeflateCode.Phrase] = []
    for cell in 0..<side * side {
      let tile = try draw(cell: cell, of: swatch)
      sample += tile.tokens
      // Between two pieces there are margins, and empty squares; and a piece often has a twin.
      for (y, row) in tile.rows.enumerated() where !row.middle.isEmpty {
        let length = row.leading + row.trailing + [0, 0, 1, 2, 0, 3, 1, 5][(cell + y) % 8] * tile.width
        sample.append(.match(length: min(max(length, 3), DeflateCode.longestMatch), distance: stride))
        guard y % 2 == 0 else { continue }
        let distance = [2, 2, 4, 1, 2 * stride, stride, 3, 5][(cell + y / 2) % 8] * tile.width
        sample.append(
          .match(
            length: min(tile.width, DeflateCode.longestMatch), distance: min(distance, DeflateCode.window)))
      }
    }
    code = DeflateCode(sample: sample, literals: base.palette.colors.count)
  }

  /// Nil if the picture has another size, or shows something that the palette was not made for.
  package func encode(_ picture: Picture) throws -> [UInt8]? {
    guard picture.width == size, picture.height == size, let cells = try cells(of: picture) else {
      return nil
    }
    var png = preamble
    png += PNGChunk.make("IDAT", DeflateCode.zlibHeader + join(cells) + checksum(of: cells).bigEndianBytes)
    png += PNGChunk.end
    return png
  }

  /// Each cell's index into `tiles`. A cell is known by a 64-bit hash of the items that lie on it.
  private func cells(of picture: Picture) throws -> [Int]? {
    let grid = grid
    let side = side
    var keys = (0..<side * side).map {
      (grid[$0 % side + 1] - grid[$0 % side]) << 16 | (grid[$0 / side + 1] - grid[$0 / side])
    }
    for layer in picture.layers {
      for item in layer {
        let area = item.bounds.intersection(picture.bounds)
        guard base.covers(item) else { return nil }
        guard !area.isEmpty else { continue }
        for row in cellOf[area.y]...cellOf[area.bottom - 1] {
          for column in cellOf[area.x]...cellOf[area.right - 1] {
            // Of a plain colour, only the part inside the cell matters.
            let shown = item.art.solid == nil ? item.bounds : area.intersection(rect(of: row * side + column))
            let place =
              (shown.x - grid[column]) << 48 ^ (shown.y - grid[row]) << 32 ^ shown.width << 16 ^ shown.height
            let mixed = (keys[row * side + column] ^ item.art.digest) &* 0x5851_F42D_4C95_7F2D
            keys[row * side + column] = (mixed ^ mixed >> 29 ^ place) &* 0x2545_F491_4F6C_DD1D
          }
        }
      }
    }
    if store.count > 1 << 21 {
      tiles = []
      rows = []
      store = []
      known = [:]
    }
    return try keys.indices.map { cell in
      if let index = known[keys[cell]] { return index }
      var tile = try draw(cell: cell, of: picture)
      tile.encode(with: code, into: &store)
      tiles.append((rows.count, tile.width, tile.sums))
      rows += tile.rows
      known[keys[cell]] = tiles.count - 1
      return tiles.count - 1
    }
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

  private func join(_ cells: [Int]) -> [UInt8] {
    let side = side
    let above = code.bits(distance: stride)
    let filter = code.bits(.literal(0))
    var writer = MatchWriter(lengths: code.lengths, capacity: size * stride * 2 + 1024)
    for bits in code.header { writer.write(bits) }
    let store = store
    let rows = rows
    for row in 0..<side {
      let band = (row * side..<(row + 1) * side).map {
        (first: tiles[cells[$0]].firstRow, width: tiles[cells[$0]].width, twin: twin(of: $0, in: cells))
      }
      for y in 0..<grid[row + 1] - grid[row] {
        if writer.isMatching(above) { writer.match(above, length: 1) } else { writer.write(filter) }
        for (first, width, twin) in band {
          let line = rows[first &+ y]
          let isMatchShorter = twin.count > 0 && line.bitCount > twin.count &+ 14
          if writer.isMatching(twin) || isMatchShorter {
            writer.match(twin, length: width)
            continue
          }
          if line.leading > 0 { writer.match(above, length: line.leading) }
          for part in line.middle { writer.write(store[part]) }
          if line.trailing > 0 { writer.match(above, length: line.trailing) }
        }
      }
    }
    writer.write(code.end)
    return writer.finish()
  }

  /// The code for the distance to the nearest earlier cell with the same tile; no bits if there is none.
  private func twin(of cell: Int, in cells: [Int]) -> Bits {
    var other = cell - 1
    while other >= 0, cells[other] != cells[cell] { other -= 1 }
    guard other >= 0 else { return Bits() }
    let distance = offset(of: cell) - offset(of: other)
    return distance <= DeflateCode.window ? code.bits(distance: distance) : Bits()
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

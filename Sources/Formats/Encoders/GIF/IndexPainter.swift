import Drawing

/// Paints in palette indices. A piece on a plain square is mapped to the palette once and then copied, so
/// only what overlaps, fades or is new is composited and mapped pixel by pixel.
///
/// Unsafe code: a patch lies inside the rectangle that it was cut from, and inside its tile.
final class IndexPainter {
  /// As many pixels as stay in the processor's nearest cache.
  private static let stripPixels: Int = 6144

  private let tiles: IndexTiles
  private let fullMapper: PaletteMapper
  private let pixels: Bitmap
  private let indices: UnsafeMutablePointer<UInt8>
  @exclusivity(unchecked) private var patches: [Patch] = []

  /// - Parameters:
  ///   - tiles: Those of the palette's base.
  ///   - width: Of the picture.
  init(_ palette: SampledPalette, tiles: IndexTiles, width: Int) {
    self.tiles = tiles
    fullMapper = PaletteMapper(palette.full, firstIndex: 1)
    pixels = Bitmap(width: max(width, Self.stripPixels), height: 1)
    indices = .allocate(capacity: pixels.width + PaletteMapper.slack)
  }

  deinit { indices.deallocate() }

  /// Marks the coats that need more than the base palette. Where none does, runs are fewer and codes shorter.
  func mark(_ repaint: inout Repaint) {
    let base = tiles.base
    for index in repaint.coats.indices {
      repaint.coats[index].isMarked = !base.covers(
        tone: repaint.coats[index].tone, alpha: repaint.coats[index].alpha)
    }
  }

  /// - Parameters:
  ///   - repaint: Has been marked.
  ///   - target: Has room for the rectangle's rows, without gaps.
  func paint(_ rect: Rect, of repaint: Repaint, into target: UnsafeMutablePointer<UInt8>) {
    repaint.cut(rect, into: &patches)
    // The margins around a piece are narrow, and cost more one by one than the whole rectangle does.
    let margin = patches.last { $0.coat == nil && !$0.isMarked }?.ground
    if let margin {
      target.update(repeating: tiles.mapper.index(of: margin), count: rect.width * rect.height)
    }
    for patch in patches where patch.coat != nil || patch.isMarked || patch.ground != margin {
      let area = patch.rect
      var mapper: PaletteMapper { patch.isMarked ? fullMapper : tiles.mapper }
      let corner = target + ((area.y - rect.y) * rect.width + area.x - rect.x)
      guard let coat = patch.coat else {
        withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 16) { row in
          guard let start = row.baseAddress else { return }
          start.initialize(repeating: mapper.index(of: patch.ground), count: 16)
          Self.copy(area, from: start, stride: 0, step: 0, to: corner, stride: rect.width)
        }
        continue
      }
      guard !patch.isMixed, !patch.isMarked,
        let tile = tiles.tile(of: repaint.coats[coat], over: patch.ground)
      else {
        composite(area, of: repaint, through: mapper, to: corner, stride: rect.width)
        continue
      }
      let ink = repaint.coats[coat].ink
      let start = tile + ((area.y - ink.y) * ink.width + area.x - ink.x)
      Self.copy(area, from: start, stride: ink.width, to: corner, stride: rect.width)
    }
  }

  private func composite(
    _ area: Rect, of repaint: Repaint, through mapper: PaletteMapper, to corner: UnsafeMutablePointer<UInt8>,
    stride: Int
  ) {
    var rest = area
    while !rest.isEmpty {
      let strip = rest.cut(pixels.width / area.width, from: .top)
      repaint.draw(strip, packedInto: pixels)
      mapper.map(pixels.pixels, count: strip.width * strip.height, into: indices)
      Self.copy(
        strip, from: indices, stride: strip.width, to: corner + (strip.y - area.y) * stride, stride: stride)
    }
  }

  /// Rows are short, so calling `memcpy` for each would cost more than the copy.
  /// - Parameter step: 0 repeats the source's first sixteen bytes along a row.
  @inline(__always) private static func copy(
    _ area: Rect, from source: UnsafePointer<UInt8>, stride sourceStride: Int, step: Int = 1,
    to target: UnsafeMutablePointer<UInt8>, stride: Int
  ) {
    /// The last word of a row overlaps the one before it.
    @inline(__always) func copy<Word: BitwiseCopyable>(in _: Word.Type) {
      let size = MemoryLayout<Word>.size
      for y in 0..<area.height {
        for word in 0..<(area.width &+ size &- 1) / size {
          let x = min(word &* size, area.width &- size)
          UnsafeMutableRawPointer(target + (y &* stride &+ x)).storeBytes(
            of: UnsafeRawPointer(source + (y &* sourceStride &+ x &* step)).loadUnaligned(as: Word.self),
            as: Word.self)
        }
      }
    }
    switch area.width {
    case 16...: copy(in: SIMD16<UInt8>.self)
    case 4...: copy(in: UInt32.self)
    default: copy(in: UInt8.self)
    }
  }
}

import Drawing

/// Composites a repaint and maps its pixels to the palette. Wherever the base palette covers all that can be
/// seen, only that is used: runs are then fewer and codes shorter.
final class RepaintMapper {
  /// As many pixels as stay in the processor's nearest cache.
  private static let stripPixels: Int = 6144

  private let base: BasePalette
  private let fullMapper: PaletteMapper
  private let pixels: Bitmap
  private let indices: UnsafeMutablePointer<UInt8>
  private var patches: [Patch] = []

  /// - Parameter width: Of the picture.
  init(_ palette: SampledPalette, width: Int) {
    base = palette.base
    fullMapper = PaletteMapper(palette.full, firstIndex: 1)
    pixels = Bitmap(width: max(width, Self.stripPixels), height: 1)
    indices = .allocate(capacity: pixels.width + PaletteMapper.slack)
  }

  deinit { indices.deallocate() }

  /// For each coat, whether it needs more than the base palette.
  func marks(for repaint: Repaint) -> [Bool] { repaint.coats.map { !base.covers($0.item) } }

  /// - Parameter target: Has room for the rectangle's rows, without gaps.
  func map(_ rect: Rect, of repaint: Repaint, marks: [Bool], into target: UnsafeMutablePointer<UInt8>) {
    repaint.cut(rect, marks: marks, into: &patches)
    for patch in patches {
      let mapper = patch.isMarked ? fullMapper : base.gifMapper
      var rest = patch.rect
      while !rest.isEmpty {
        let strip = rest.cut(pixels.width / rest.width, from: .top)
        repaint.draw(strip, packedInto: pixels)
        mapper.map(pixels.pixels, count: strip.width * strip.height, into: indices)
        let corner = target + ((strip.y - rect.y) * rect.width + strip.x - rect.x)
        for y in 0..<strip.height {
          (corner + y * rect.width).update(from: indices + y * strip.width, count: strip.width)
        }
      }
    }
  }
}

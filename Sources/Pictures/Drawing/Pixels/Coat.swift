/// An item as it is composited. It holds no counted reference, since every frame copies many, and is valid for as
/// long as its scene.
package struct Coat: @unchecked Sendable {
  /// The pixels that it can touch.
  package let ink: Rect
  package let alpha: UInt8
  package let tone: Int
  /// For its user to set. See `Patch.isMarked`.
  package var isMarked: Bool = false
  /// Nil unless its art is worth keeping between games.
  package let sharedArt: Art.Key?
  /// The plain colour, premultiplied.
  let color: UInt32
  /// Nil for a plain colour.
  private let raster: Unmanaged<Raster>?
  private let x: Int
  private let y: Int

  @inline(__always) init(_ art: Art, in bounds: Rect, alpha: UInt8, raster: Raster?) {
    (x, y, self.alpha, tone) = (bounds.x, bounds.y, alpha, art.tone)
    ink = raster?.ink.offset(x: x, y: y) ?? bounds
    sharedArt = art.isShared ? art.key : nil
    color = Blend.scale(SIMD4(repeating: art.pixel), by: SIMD4(repeating: UInt32(alpha)))[0]
    self.raster = raster.map(Unmanaged.passUnretained)
  }

  var hasRaster: Bool { raster != nil }

  func draw(on surface: Surface) {
    guard let raster else { return surface.fill(ink, with: color) }
    raster.takeUnretainedValue().draw(on: surface, x: x, y: y, alpha: alpha)
  }

  /// Its ink, on a plain colour.
  package func bitmap(over ground: UInt32) -> Bitmap {
    let bitmap = Bitmap(width: ink.width, height: ink.height)
    let surface = Surface(ink, start: bitmap.pixels, stride: ink.width)
    surface.fill(ink, with: ground)
    draw(on: surface)
    return bitmap
  }
}

import Drawing

/// Finds the nearest palette entry for each pixel, without dithering.
///
/// Unsafe code: `map` reads and writes exactly `count` elements.
final class PaletteMapper {
  private static let cacheBits: UInt32 = 13

  private let firstIndex: Int
  private let points: [SIMD4<Float>]
  /// Recent answers as 0xRRGGBBII, placed by the colour's hash.
  private let cache: UnsafeMutablePointer<UInt32> = .allocate(capacity: 1 << Int(cacheBits))

  /// - Parameter firstIndex: The index that the palette's first entry has in the file.
  init(_ palette: Palette, firstIndex: Int = 0) {
    self.firstIndex = firstIndex
    points = palette.colors.map(Sample.point)
    // Every slot starts with the true answer for black.
    cache.initialize(repeating: UInt32(nearest(to: 0)), count: 1 << Int(Self.cacheBits))
  }

  deinit { cache.deallocate() }

  func indices(of bitmap: Bitmap) -> [UInt8] {
    Array(unsafeUninitializedCapacity: bitmap.width * bitmap.height) { indices, count in
      count = bitmap.width * bitmap.height
      if let start = indices.baseAddress { map(bitmap.pixels, count: count, into: start) }
    }
  }

  func map(_ pixels: UnsafePointer<UInt32>, count: Int, into indices: UnsafeMutablePointer<UInt8>) {
    let cache = cache
    @inline(__always) func index(of pixel: UInt32) -> UInt8 {
      let key = pixel &<< 8
      let slot = Int(truncatingIfNeeded: (pixel &* 0x9E37_79B1) &>> (32 - Self.cacheBits))
      if _slowPath(cache[slot] ^ key > 0xFF) { cache[slot] = key | UInt32(nearest(to: pixel)) }
      return UInt8(truncatingIfNeeded: cache[slot])
    }
    var x = 0
    while x &+ 8 <= count {
      let words = UnsafeRawPointer(pixels + x)
      @inline(__always) func pair(_ number: Int) -> UInt64 {
        words.loadUnaligned(fromByteOffset: number * 8, as: UInt64.self)
      }
      let twice = UInt64(pixels[x]) &* 0x1_0000_0001
      if (pair(0) ^ twice) | (pair(1) ^ twice) | (pair(2) ^ twice) | (pair(3) ^ twice) == 0 {
        UnsafeMutableRawPointer(indices + x).storeBytes(
          of: UInt64(index(of: pixels[x])) &* 0x0101_0101_0101_0101, as: UInt64.self)
      } else {
        for step in 0..<8 { indices[x &+ step] = index(of: pixels[x &+ step]) }
      }
      x &+= 8
    }
    while x < count {
      indices[x] = index(of: pixels[x])
      x &+= 1
    }
  }

  @inline(never) func nearest(to pixel: UInt32) -> UInt8 {
    let point = Sample.point(pixel)
    var (best, least) = (0, Float.infinity)
    for index in points.indices {
      let distance = Sample.distance(points[index], point)
      if distance < least { (best, least) = (index, distance) }
    }
    return UInt8(truncatingIfNeeded: firstIndex + best)
  }
}

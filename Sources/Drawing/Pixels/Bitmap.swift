/// Pixels as Cairo holds them: premultiplied ARGB in native byte order, row after row without gaps.
package final class Bitmap {
  package let width: Int
  package let height: Int
  /// Followed by `slack` more pixels, so that a vector load may run past the last.
  package let pixels: UnsafeMutablePointer<UInt32>

  private static let slack: Int = 16

  /// A transparent bitmap.
  package init(width: Int, height: Int) {
    self.width = width
    self.height = height
    pixels = .allocate(capacity: width * height + Self.slack)
    pixels.initialize(repeating: 0, count: width * height + Self.slack)
  }

  deinit { pixels.deallocate() }

  package var bounds: Rect { Rect(width: width, height: height) }

  package var bytes: UnsafeRawBufferPointer {
    UnsafeRawBufferPointer(start: pixels, count: width * height * 4)
  }

  package subscript(x: Int, y: Int) -> UInt32 {
    precondition((0..<width).contains(x) && (0..<height).contains(y))
    return pixels[y * width + x]
  }

  /// A copy of a part.
  package func cropped(to rect: Rect) -> Bitmap {
    let rect = rect.intersection(bounds)
    let copy = Bitmap(width: rect.width, height: rect.height)
    for y in 0..<rect.height {
      (copy.pixels + y * rect.width).update(from: pixels + (rect.y + y) * width + rect.x, count: rect.width)
    }
    return copy
  }
}

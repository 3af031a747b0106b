/// A set of pixels, as rectangles that do not overlap. They come in bands from the top: the rectangles of
/// a band share their rows and run from left to right. Parts that only touch stay apart, since each is
/// often one square, whose plain colours can be mixed before it is filled.
package struct Region: Equatable, Sendable {
  package private(set) var rects: [Rect] = []

  package init(_ rect: Rect) { rects = rect.isEmpty ? [] : [rect] }

  package init(union parts: consuming [Rect]) {
    var parts = consume parts
    parts.removeAll { $0.isEmpty }
    parts.sort { $0.x < $1.x }
    guard var top = parts.lazy.map(\.y).min() else { return }
    rects.reserveCapacity(8)
    while true {
      var bottom = Int.max
      for part in parts where part.bottom > top { bottom = min(bottom, part.y > top ? part.y : part.bottom) }
      guard bottom < .max else { return }
      let bandStart = rects.count
      for part in parts where part.y <= top && part.bottom > top {
        if rects.count > bandStart, part.x < rects[rects.count - 1].right {
          rects[rects.count - 1].width =
            max(rects[rects.count - 1].right, part.right) - rects[rects.count - 1].x
        } else {
          rects.append(Rect(x: part.x, y: top, width: part.width, height: bottom - top))
        }
      }
      top = bottom
    }
  }

  package var isEmpty: Bool { rects.isEmpty }

  @inline(__always) package func intersects(_ rect: Rect) -> Bool { rects.contains { $0.intersects(rect) } }

  /// Visits a few rows at a time from the top, with the band that they lie in. Together they have at most this
  /// many pixels, or are one row.
  package func visitStrips(
    pixels: Int, _ visit: (_ band: UnsafeBufferPointer<Rect>, _ rows: Range<Int>) -> Void
  ) {
    rects.withUnsafeBufferPointer { rects in
      var rest = rects[...]
      while let first = rest.first {
        let band = UnsafeBufferPointer(rebasing: rest.prefix { $0.y == first.y })
        let step = max(pixels / band.reduce(0) { $0 + $1.width }, 1)
        for top in stride(from: first.y, to: first.bottom, by: step) {
          visit(band, top..<min(top + step, first.bottom))
        }
        rest = rest.dropFirst(band.count)
      }
    }
  }

  /// The smallest rectangle around it.
  package var bounds: Rect { rects.reduce(Rect(width: 0, height: 0)) { $0.union($1) } }
}

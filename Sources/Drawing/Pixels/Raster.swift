/// An art's pixels, ready to be laid on a canvas. Each row is cut into spans that are copied or blended;
/// what is transparent is never touched.
///
/// Unsafe code: every access is inside `ink`, and the caller's `clip` must lie inside the canvas.
final class Raster {
  private struct Span {
    let start: Int32
    let end: Int32
    let isOpaque: Bool
  }

  /// The part that is not transparent.
  let ink: Rect
  private let bitmap: Bitmap
  private let spans: [Span]
  /// Where each row's spans start, and where the last row's end.
  private let rows: [Int32]

  var byteCount: Int { bitmap.width * bitmap.height * 4 + spans.count * MemoryLayout<Span>.stride }

  init(_ bitmap: Bitmap) {
    var (spans, rows): ([Span], [Int32]) = ([], [0])
    var (left, right, top, bottom) = (bitmap.width, 0, bitmap.height, 0)
    for y in 0..<bitmap.height {
      let row = bitmap.pixels + y * bitmap.width
      var x = 0
      while true {
        while x < bitmap.width, row[x] == 0 { x &+= 1 }
        guard x < bitmap.width else { break }
        let start = x
        while x < bitmap.width, row[x] >= 0xFF00_0000 { x &+= 1 }
        let isOpaque = x > start
        while !isOpaque, x < bitmap.width, row[x] != 0, row[x] < 0xFF00_0000 { x &+= 1 }
        spans.append(Span(start: Int32(start), end: Int32(x), isOpaque: isOpaque))
        (left, right, top, bottom) = (min(left, start), max(right, x), min(top, y), y + 1)
      }
      rows.append(Int32(spans.count))
    }
    self.bitmap = bitmap
    self.spans = spans
    self.rows = rows
    ink = Rect(x: left, y: top, width: right - left, height: bottom - top)
  }

  func draw(on canvas: Bitmap, x: Int, y: Int, alpha: UInt8, clip: Rect) {
    let area = clip.offset(x: -x, y: -y).intersection(ink)
    guard !area.isEmpty else { return }
    let (pixels, width, target, stride) = (bitmap.pixels, bitmap.width, canvas.pixels, canvas.width)
    spans.withUnsafeBufferPointer { spans in
      for row in area.y..<area.bottom {
        let (source, offset) = (pixels + row &* width, (y &+ row) &* stride &+ x)
        for index in Int(rows[row])..<Int(rows[row &+ 1]) {
          let span = spans[index]
          var (column, end) = (max(Int(span.start), area.x), min(Int(span.end), area.right))
          if alpha == 255, span.isOpaque {
            if column < end {
              (target + (offset &+ column)).update(from: source + column, count: end &- column)
            }
            continue
          }
          while column < end {
            let pixel = alpha == 255 ? source[column] : Self.scale(source[column], by: UInt32(alpha))
            target[offset &+ column] = Self.blend(pixel, over: target[offset &+ column])
            column &+= 1
          }
        }
      }
    }
  }

  static func fill(_ area: Rect, of canvas: Bitmap, with color: UInt32, alpha: UInt8) {
    let pixel = scale(color, by: UInt32(alpha))
    guard !area.isEmpty else { return }
    for y in area.y..<area.bottom {
      let row = canvas.pixels + (y &* canvas.width &+ area.x)
      if pixel >= 0xFF00_0000 {
        row.update(repeating: pixel, count: area.width)
      } else {
        for x in 0..<area.width { row[x] = blend(pixel, over: row[x]) }
      }
    }
  }

  @inline(__always) private static func blend(_ top: UInt32, over bottom: UInt32) -> UInt32 {
    top &+ scale(bottom, by: 255 &- top >> 24)
  }

  /// Multiplies all four channels by `factor / 255`, two at a time, rounding as Cairo does.
  @inline(__always) private static func scale(_ pixel: UInt32, by factor: UInt32) -> UInt32 {
    @inline(__always) func pair(_ bytes: UInt32) -> UInt32 {
      let product = (bytes & 0x00FF_00FF) &* factor &+ 0x0080_0080
      return (product &+ (product >> 8 & 0x00FF_00FF)) >> 8 & 0x00FF_00FF
    }
    return pair(pixel) | pair(pixel >> 8) << 8
  }
}

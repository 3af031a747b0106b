import Drawing

/// A picture in video's usual form: BT.709, limited range, colour at half size. Keeping it up to date
/// region by region spares ffmpeg from converting every frame whole.
struct YUVFrame {
  /// Even. An odd picture's last column or row is repeated.
  let width: Int
  let height: Int
  /// The Y plane, then U, then V.
  private(set) var bytes: [UInt8]

  init(width: Int, height: Int) {
    self.width = width + width % 2
    self.height = height + height % 2
    bytes = [UInt8](repeating: 0, count: self.width * self.height * 3 / 2)
  }

  mutating func update(from canvas: Bitmap, in region: Region) {
    let area = width * height
    let half = width / 2
    for rect in region.rects {
      for y in rect.y / 2..<(rect.bottom + 1) / 2 {
        for x in rect.x / 2..<(rect.right + 1) / 2 {
          var red = 0
          var green = 0
          var blue = 0
          for corner in 0..<4 {
            let column = 2 * x + corner & 1
            let row = 2 * y + corner >> 1
            let pixel = Int(canvas[min(column, canvas.width - 1), min(row, canvas.height - 1)])
            let r = pixel >> 16 & 0xFF
            let g = pixel >> 8 & 0xFF
            let b = pixel & 0xFF
            bytes[row * width + column] = UInt8(16 + (11966 * r + 40254 * g + 4064 * b + 1 << 15) >> 16)
            red = red + r
            green = green + g
            blue = blue + b
          }
          bytes[area + y * half + x] = UInt8(
            128 + (28784 * blue - 6596 * red - 22188 * green + 1 << 17) >> 18)
          bytes[area + area / 4 + y * half + x] = UInt8(
            128 + (28784 * red - 26145 * green - 2639 * blue + 1 << 17) >> 18)
        }
      }
    }
  }
}

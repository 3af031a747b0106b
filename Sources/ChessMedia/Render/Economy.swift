/// Something that can be given up to make a file smaller.
enum Saving: Sendable {
  case frames, colors, sharpness, size
}

/// How much has been given up. The moves and their times never are.
struct Economy: Equatable {
  /// The frames between two resting pictures, on average.
  var inBetweens: Double?
  /// See `Palette.Quality`.
  var coarseness: Float?
  var quality: Int?
  var scale: Double = 1

  func look(_ look: Look) -> Look {
    guard scale < 1 else { return look }
    var smaller = look
    smaller.canvas = look.canvas.map {
      Rect(width: max(Int(Double($0.width) * scale), 64), height: max(Int(Double($0.height) * scale), 64))
    }
    if look.canvas == nil || look.size != nil {
      smaller.size = max(Int(Double(look.size ?? Look.defaultSize) * scale) / 8 * 8, 64)
    }
    return smaller
  }
}

/// What a site accepts.
package struct Limits: Sendable {
  package var bytes: Int?
  package var frames: Int?
  /// Of the whole image.
  package var size: Rect?
  /// In all frames together.
  package var pixels: Int?
  /// The site drops a GIF's last frame.
  package var repeatsLastFrame: Bool = false

  /// These limits, and another's where these say nothing.
  func filled(from other: Limits) -> Limits {
    Limits(
      bytes: bytes ?? other.bytes, frames: frames ?? other.frames, size: size ?? other.size,
      pixels: pixels ?? other.pixels,
      repeatsLastFrame: repeatsLastFrame || other.repeatsLastFrame)
  }

  /// For a file that has nothing to give up.
  func check(bytes count: Int) throws(RenderError) {
    guard let bytes, count > bytes else { return }
    throw RenderError("it does not fit into \(bytes) bytes: the nearest is \(count)")
  }
}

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

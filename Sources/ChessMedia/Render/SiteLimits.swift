/// What a site accepts.
package struct SiteLimits: Sendable {
  package var bytes: Int?
  package var frames: Int?
  /// Of the whole image.
  package var size: Rect?
  /// In all frames together.
  package var pixels: Int?
  /// The site drops a GIF's last frame.
  package var repeatsLastFrame: Bool = false

  /// These limits, and another's where these say nothing.
  func filled(from other: SiteLimits) -> SiteLimits {
    SiteLimits(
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

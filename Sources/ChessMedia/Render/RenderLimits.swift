/// The most that is drawn. Sizes are limited by their options.
enum RenderLimits {
  static let frames: Int = 1_000_000
  static let sequenceFiles: Int = 100_000
  static let sheetPixels: Int = 64_000_000

  static func check(frames: Int, limit: Int) throws(RenderError) {
    guard frames > limit else { return }
    throw RenderError(
      "that is about \(frames) frames, and the limit is \(limit); lower --fps or --delay, or choose --moves")
  }
}

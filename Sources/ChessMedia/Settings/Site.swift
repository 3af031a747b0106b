import Export

/// A place that pictures are posted to, whose limits depend on the kind of file.
package struct Site: Sendable {
  let name: String
  let limits: [Codec.Medium: Limits]
  /// The names of the formats that it takes. Nil if it takes all.
  var formats: (stills: [String], animations: [String])?
  /// How long its videos are, and at most how many times as long as the other one of their sides is.
  var videos: (length: LengthLimit, stretch: Int)?

  /// X, once Twitter.
  package static let x: Site = Site(
    name: "X",
    limits: [
      .gif: Limits(
        bytes: 15_000_000, frames: 350, size: Rect(width: 1280, height: 1080), pixels: 300_000_000,
        repeatsLastFrame: true),
      .video: Limits(bytes: 15_000_000, fps: 60, size: Rect(width: 1280, height: 1024)),
      .image: Limits(bytes: 5_000_000),
    ], formats: (stills: ["png", "jpeg", "webp", "gif", "mp4"], animations: ["gif", "mp4"]),
    videos: (length: LengthLimit(noun: "a video on X", seconds: 0.5...1200), stretch: 3))

  /// lila-gif's clients post to X, and count on the frame that it adds to a game for X to drop.
  package static let lilaGIF: Site = Site(name: "lila-gif", limits: [.gif: Limits(repeatsLastFrame: true)])

  /// Nil if it takes the format.
  func refusal(of format: Format, isAnimation: Bool) -> Message? {
    guard let taken = isAnimation ? formats?.animations : formats?.stills, !taken.contains(format.name) else {
      return nil
    }
    let kind = isAnimation ? "an animation" : "a still"
    return "\(name) does not take \(kind) in \(format.name), only in \(taken.joined(separator: ", "))"
  }

  /// Nil if it takes the shape.
  func refusal(ofVideoIn bounds: Rect) -> Message? {
    guard let most = videos?.stretch, bounds.size.max() > bounds.size.min() * Double(most) else { return nil }
    return
      "\(name) does not take a video of \(bounds.width)x\(bounds.height), only shapes from 1:\(most) to \(most):1; change \(option: "canvas")"
  }
}

/// How long a site lets a video be.
struct LengthLimit: Sendable {
  /// What is posted there: "a story".
  let noun: String
  let seconds: ClosedRange<Double>

  /// Instagram's.
  static let story: LengthLimit = LengthLimit(noun: "a story", seconds: 3...60)
  /// YouTube's.
  static let short: LengthLimit = LengthLimit(noun: "a Short", seconds: 3...180)
}

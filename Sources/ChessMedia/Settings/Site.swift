import Export

/// A place that pictures are posted to, whose limits depend on the kind of file.
package struct Site: Sendable {
  let limits: [Codec.Medium: Limits]

  /// X, once Twitter.
  package static let x: Site = Site(limits: [
    .gif: Limits(
      bytes: 15_000_000, frames: 350, size: Rect(width: 1280, height: 1080), pixels: 300_000_000,
      repeatsLastFrame: true),
    .video: Limits(bytes: 15_000_000, fps: 60, size: Rect(width: 1280, height: 1024)),
    .image: Limits(bytes: 5_000_000),
  ])

  /// lila-gif's clients post to X, and count on the frame that it adds to a game for X to drop.
  package static let lilaGIF: Site = Site(limits: [.gif: Limits(repeatsLastFrame: true)])
}

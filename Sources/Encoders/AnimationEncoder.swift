import Drawing

/// Takes an animation frame by frame, so that none has to be kept.
package protocol AnimationEncoder: AnyObject {
  func add(_ shot: Shot) throws
  func finish() throws
}

/// How much time an encoder spends on saving bytes. The pixels are the same either way.
package enum Effort: String, CaseIterable, Sendable {
  case fast, small
}

/// What every encoder is told.
package struct EncoderSettings: Sendable {
  package var width: Int
  package var height: Int
  package var metadata: Metadata = Metadata()
  package var effort: Effort = .fast
  /// From 0 to 100, for the formats that can be lossy. Nil is their default.
  package var quality: Int?
  /// How often an animation plays; nil for ever.
  package var plays: Int?
  /// Writes the last picture as two frames, for sites that drop the last.
  package var repeatsLastFrame: Bool = false

  package init(width: Int, height: Int) {
    self.width = width
    self.height = height
  }
}

/// A library or program could not encode an image.
public struct EncodingFailure: Error, Hashable, Sendable, CustomStringConvertible {
  /// What went wrong.
  public let description: String

  package init(_ description: String) { self.description = description }
}

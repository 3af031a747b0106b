import Drawing

/// One frame, drawn.
package struct Shot {
  package let picture: Picture
  /// Overwritten by the next shot.
  package let canvas: Bitmap
  /// Where the canvas may differ from the last shot's. Everything, the first time.
  package let changed: Region
  /// Milliseconds, or at a constant rate the number of frames that show this picture.
  package let length: Int

  /// Draws a picture.
  package init(_ picture: Picture, length: Int, on compositor: Compositor) throws(DrawingError) {
    self.picture = picture
    self.length = length
    changed = try compositor.show(picture)
    canvas = compositor.canvas
  }
}

/// Takes an animation frame by frame, so that none has to be kept.
package protocol AnimationEncoder: AnyObject {
  func add(_ shot: Shot) throws
  func finish() throws
}

/// How much time an encoder spends on saving bytes. The pixels are the same either way.
public enum Effort: String, CaseIterable, Sendable {
  /// Little.
  case fast
  /// Much.
  case small
}

/// What every encoder is told.
package struct EncoderSettings: Sendable {
  package var width: Int
  package var height: Int
  package var metadata: Metadata = Metadata()
  package var effort: Effort = .fast
  /// How often an animation plays; nil for ever.
  package var plays: Int?
  /// Writes the last picture as two frames, for sites that drop the last.
  package var repeatsLastFrame: Bool = false

  package init(width: Int, height: Int) {
    self.width = width
    self.height = height
  }
}

/// Plain text about what a file shows.
package struct Metadata: Hashable, Sendable {
  package let title: String?
  package let description: String?

  /// Control characters are dropped, and each text is cut to 500 characters.
  package init(title: String? = nil, description: String? = nil) {
    func cleaned(_ text: String) -> String {
      String(
        String.UnicodeScalarView(
          text.unicodeScalars.prefix(500).filter {
            $0.value >= 0x20 && !(0x7F..<0xA0).contains($0.value) && $0.value & 0xFFFE != 0xFFFE
          }))
    }
    self.title = title.map(cleaned)
    self.description = description.map(cleaned)
  }

  /// Both texts, a line each.
  var summary: String { [title, description].compactMap { $0 }.joined(separator: "\n") }
}

/// A library or program could not encode an image.
public struct EncodingFailure: Error, Hashable, Sendable, CustomStringConvertible {
  /// What went wrong.
  public let description: String

  package init(_ description: String) { self.description = description }
}

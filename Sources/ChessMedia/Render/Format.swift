import Streams

/// A file format. Adding one takes an encoder and an entry in `all`.
public struct Format: Hashable, Sendable {
  typealias AnimationWriter = @Sendable (Production, any ByteSink) throws -> Void
  typealias StillWriter = @Sendable (Production, _ beat: Int, any ByteSink) throws -> Void

  /// The name that `--format` takes, which is also the file's extension.
  public let name: String
  /// The media type, for HTTP.
  public let mediaType: String
  package let summary: String
  /// Nil if the format cannot move.
  let writeAnimation: AnimationWriter?
  let writeStill: StillWriter

  package var isAnimated: Bool { writeAnimation != nil }

  /// Formats are the same if their names are.
  public static func == (one: Format, other: Format) -> Bool { one.name == other.name }

  /// Hashes the name.
  public func hash(into hasher: inout Hasher) { hasher.combine(name) }

  /// Every format.
  public static let all: [Format] = [gif, png]

  /// Plays everywhere.
  public static let gif: Format = Format(
    name: "gif", mediaType: "image/gif", summary: "plays everywhere; the default for animations",
    writeAnimation: { production, sink in
      let encoder = try GIFEncoder(production.encoderSettings, palette: production.palette(), sink: sink)
      try production.play(into: encoder, tick: 10, shortest: 20)
    },
    writeStill: { production, beat, sink in
      let encoder = try GIFEncoder(
        production.encoderSettings, palette: production.palette(ofBeats: beat..<beat + 1), sink: sink)
      try production.show(beat: beat, into: encoder)
    })

  /// A still with every colour exact.
  public static let png: Format = Format(
    name: "png", mediaType: "image/png", summary: "a still, or with %d in the name a numbered sequence",
    writeAnimation: nil,
    writeStill: { production, beat, sink in
      try sink.write(
        PNGEncoder.encode(
          production.bitmap(ofBeat: beat), metadata: production.metadata, effort: production.settings.effort))
    })
}

extension Production {
  /// A still is an animation of one frame.
  fileprivate func show(beat: Int, into encoder: any AnimationEncoder, length: Int = 1000) throws {
    renderer.compositor.reset()
    try encoder.add(Shot(picture(ofBeat: beat), length: length, on: renderer.compositor))
    try encoder.finish()
  }
}

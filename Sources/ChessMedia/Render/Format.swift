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
  /// What can be given up to meet a limit on bytes, the least visible first.
  let savings: [Saving]
  /// Whether it has a constant frame rate, and is made by another program.
  package var isVideo: Bool = false
  /// Nil if the format cannot move.
  var writeAnimation: AnimationWriter?
  let writeStill: StillWriter

  package var isAnimated: Bool { writeAnimation != nil }

  /// Formats are the same if their names are.
  public static func == (one: Format, other: Format) -> Bool { one.name == other.name }

  /// Hashes the name.
  public func hash(into hasher: inout Hasher) { hasher.combine(name) }

  /// Every format.
  public static let all: [Format] = [gif, png, apng, webp, mp4, webm, svg, pdf]

  package static func named(_ name: String) -> Format? { all.first { $0.name == name } }

  /// Plays everywhere.
  public static let gif: Format = Format(
    name: "gif", mediaType: "image/gif", summary: "plays everywhere; the default for animations",
    savings: [.frames, .colors, .size],
    writeAnimation: { try $0.play(into: GIFEncoder($0.encoderSettings, palette: $0.palette(), sink: $1)) },
    writeStill: {
      try $0.show(beat: $1, into: GIFEncoder($0.encoderSettings, palette: $0.palette(ofBeat: $1), sink: $2))
    })

  /// A still with every colour exact.
  public static let png: Format = Format(
    name: "png", mediaType: "image/png", summary: "a still, or with %d in the name a numbered sequence",
    savings: [.colors, .size]
  ) { production, beat, sink in
    let palette = production.economy.coarseness == nil ? nil : try production.palette(ofBeat: beat).full
    let (metadata, effort) = (production.metadata, production.settings.effort)
    try sink.write(
      palette.map {
        try PNGEncoder.encode(
          production.bitmap(ofBeat: beat), palette: $0, metadata: metadata, effort: effort)
      }
        ?? PNGEncoder.encode(
          production.picture(ofBeat: beat), on: production.renderer.compositor, metadata: metadata,
          effort: effort))
  }

  /// Animated PNG.
  public static let apng: Format = Format(
    name: "apng", mediaType: "image/apng", summary: "an animation with every colour exact",
    savings: [.frames, .size],
    writeAnimation: {
      try $0.play(into: APNGEncoder($0.encoderSettings, frameCount: $0.frameCount, sink: $1))
    },
    writeStill: png.writeStill)

  /// Lossless, unless the `quality` option is set.
  public static let webp: Format = Format(
    name: "webp", mediaType: "image/webp",
    summary: "an animation or a still; lossless unless --quality is given", savings: [.frames, .size],
    writeAnimation: { try $0.play(into: WebPEncoder($0.encoderSettings, isAnimated: true, sink: $1)) },
    writeStill: { try $0.show(beat: $1, into: WebPEncoder($0.encoderSettings, isAnimated: false, sink: $2)) })

  /// H.264 video. It needs the ffmpeg program.
  public static let mp4: Format = video(
    .mp4, summary: "H.264 video, for Instagram and WhatsApp; needs ffmpeg")
  /// VP9 video. It needs the ffmpeg program.
  public static let webm: Format = video(.webm, summary: "VP9 video; needs ffmpeg")

  /// A still as vector art.
  public static let svg: Format = Format(
    name: "svg", mediaType: "image/svg+xml", summary: "a still as vector art", savings: []
  ) {
    try $2.write($0.renderer.cairo.svg(of: $0.picture(ofBeat: $1), metadata: $0.metadata))
  }

  /// A still as vector art, on a page of its own size.
  public static let pdf: Format = Format(
    name: "pdf", mediaType: "application/pdf", summary: "vector art for print; many positions make pages",
    savings: []
  ) { production, beat, sink in
    try production.renderer.cairo.writePDF(scale: 0.75, metadata: production.metadata, to: sink.write) {
      try $0(production.picture(ofBeat: beat))
    }
  }

  private static func video(_ kind: VideoEncoder.Kind, summary: String) -> Format {
    Format(
      name: kind.rawValue, mediaType: "video/\(kind.rawValue)", summary: summary,
      savings: [.sharpness, .size], isVideo: true,
      writeAnimation: { production, sink in
        let sound = production.settings.hasSound ? production.soundtrack : nil
        let encoder = try VideoEncoder(
          production.encoderSettings, kind: kind, fps: production.constantRate(), soundtrack: sound,
          sink: sink)
        try production.playAtConstantRate(encoder.add)
        try encoder.finish()
      },
      writeStill: { production, beat, sink in
        let (fps, settings) = (production.settings.fps, production.encoderSettings)
        let encoder = try VideoEncoder(settings, kind: kind, fps: fps, soundtrack: nil, sink: sink)
        try production.show(
          beat: beat, into: encoder, length: max(Int(production.settings.hold * Double(fps)), 1))
      })
  }
}

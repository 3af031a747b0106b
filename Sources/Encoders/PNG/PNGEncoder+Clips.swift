import Drawing
import Streams

extension PNGEncoder {
  package static let encodeStill: Encoder = { clip, settings, context, sink in
    let picture = try context.picture(of: clip)
    guard settings.usesPalette else {
      return try sink.write(
        encode(picture, on: context.compositor, metadata: settings.metadata, effort: settings.effort))
    }
    if settings.isThumbnail, settings.coarseness == 1 {
      return try sink.write(
        thumbnail(picture, swatch: clip.swatch, effort: settings.effort, context: context))
    }
    let palette = try context.palette(for: clip, coarseness: settings.coarseness).full
    let bitmap = try context.compositor.bitmap(of: picture, in: picture.bounds)
    try sink.write(encode(bitmap, palette: palette, metadata: settings.metadata, effort: settings.effort))
  }

  /// Makes a file of every frame, at a constant rate.
  package static func encodeFrames(
    of clip: any Clip, settings: EncoderSettings, context: EncoderContext, _ write: ([UInt8]) throws -> Void
  ) throws {
    let canvas = Canvas(clip.bounds, compositor: context.compositor)
    try ConstantRateFrames(of: clip, fps: settings.cadence.fps).visit { moment, repeats in
      try canvas.show(context.picture(of: clip, at: moment))
      let png = try encode(canvas.bitmap, metadata: settings.metadata, effort: settings.effort)
      for _ in 0..<repeats {
        try context.checkpoint(0)
        try write(png)
      }
    }
  }

  /// From tiles where the look's own colours are enough, and without metadata.
  private static func thumbnail(_ picture: Picture, swatch: Swatch, effort: Effort, context: EncoderContext)
    throws -> [UInt8]
  {
    let tiled = try context.palettes.tiledEncoder(for: swatch)
    if effort == .fast, let png = try tiled.encode(picture) { return png }
    var sampler = PaletteSampler(base: tiled.base, compositor: context.compositor)
    try sampler.add(picture)
    let bitmap = try context.compositor.bitmap(of: picture, in: picture.bounds)
    return try encode(bitmap, palette: sampler.palette.full, effort: effort)
  }
}

import Drawing
import Streams

extension PNGEncoder {
  package static let encodeStill: Encoder = { clip, settings, context, sink in
    let picture = try context.picture(of: clip)
    guard settings.usesPalette else {
      return try sink.write(
        encode(picture, on: context.compositor, metadata: settings.metadata, effort: settings.effort) {
          try context.checkpoint(0)
        })
    }
    // Tiles serve where the look's own colours are enough.
    let mayJoinTiles = settings.isThumbnail && settings.effort == .fast && settings.coarseness == 1
    if mayJoinTiles, let png = try context.palettes.tiledEncoder(for: clip.swatch).encode(picture) {
      return try sink.write(png)
    }
    let palette = try context.palette(for: clip, settings: settings).full
    let bitmap = try context.compositor.bitmap(of: picture, in: picture.bounds)
    try sink.write(encode(bitmap, palette: palette, metadata: settings.metadata, effort: settings.effort))
  }

  /// Makes a file of every frame, at a constant rate.
  package static func encodeFrames(
    of clip: any Clip, settings: EncoderSettings, context: EncoderContext, _ write: ([UInt8]) throws -> Void
  ) throws {
    let palette = settings.usesPalette ? try context.palette(for: clip, settings: settings).full : nil
    let canvas = Canvas(clip.bounds, compositor: context.compositor)
    try ConstantRateFrames(of: clip, cadence: settings.cadence).visit { moment, repeats in
      try canvas.show(context.picture(of: clip, at: moment))
      let png =
        try palette.map {
          try encode(canvas.bitmap, palette: $0, metadata: settings.metadata, effort: settings.effort)
        }
        ?? encode(
          settings.keepsAlpha ? canvas.bitmap.straightened() : canvas.bitmap, keepsAlpha: settings.keepsAlpha,
          metadata: settings.metadata, effort: settings.effort)
      for _ in 0..<repeats {
        try context.checkpoint(0)
        try write(png)
      }
    }
  }
}

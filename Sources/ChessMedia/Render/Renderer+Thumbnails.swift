extension Renderer {
  /// A small still: an indexed PNG, unless the settings name another format.
  package func thumbnail(_ subject: Subject, settings: Settings) throws -> [UInt8] {
    guard settings.format ?? .png == .png, settings.limits.bytes == nil else {
      return try collect { try writeStill(subject, settings: settings, to: $0) }
    }
    let (stage, picture) = try still(subject, settings: settings)
    let tiled = try tiledEncoder(for: stage)
    if settings.effort == .fast, let png = try tiled.encode(picture) { return png }
    return try indexedPNG(of: picture, base: tiled.base, effort: settings.effort)
  }

  func still(_ subject: Subject, settings: Settings) throws -> (Stage, Picture) {
    let (story, beats) = try Script(subject, settings: settings).stills()
    let stage = Stage(story, look: settings.look, typesetter: cairo, shelf: shelf)
    return (stage, stage.picture(of: Frame(beat: beats.lowerBound)))
  }

  func indexedPNG(of picture: Picture, base: BasePalette, effort: Effort) throws -> [UInt8] {
    var sampler = PaletteSampler(base: base, compositor: compositor)
    try sampler.add(picture)
    try compositor.show(picture)
    return try PNGEncoder.encode(compositor.canvas, palette: sampler.palette.full, effort: effort)
  }

  /// Its palette cannot grow from picture to picture, so the check glow is in it from the start.
  func tiledEncoder(for stage: Stage) throws -> TiledPNGEncoder {
    let key = stage.swatchKey
    if let tiled, tiled.key == key { return tiled.encoder }
    let swatch = stage.swatch(withCheck: true)
    let base = try BasePalette(
      swatch: swatch, quality: Palette.Quality(detail: key.size / 8), compositor: compositor)
    let encoder = try TiledPNGEncoder(
      base: base, swatch: swatch, grid: stage.layout.board.gridLines, compositor: compositor)
    tiled = (key, encoder)
    return encoder
  }
}

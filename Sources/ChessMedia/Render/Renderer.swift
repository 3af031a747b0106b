import CairoRenderer
import Streams

/// Draws games and positions.
///
///     let gif = try Renderer().animation(of: Game(pgn: "1. e4 e5 2. Nf3"))
///
/// A renderer keeps fonts and piece images between calls, so later ones are much faster than the first.
/// It is not thread-safe: give each thread its own.
public final class Renderer {
  let cairo: CairoRenderer = CairoRenderer()
  let compositor: Compositor
  let shelf: PropShelf = PropShelf()
  var tiled: (key: Stage.SwatchKey, encoder: TiledPNGEncoder)?
  /// Is told the frames and the size of a work before it is drawn, and may refuse it.
  package var admission: ((_ frames: Int, _ bounds: Rect) throws -> Void)?
  /// Is called before each frame, and may end the work.
  package var checkpoint: (() throws -> Void)?
  private var bases: [Float: [Stage.SwatchKey: BasePalette]] = [:]
  private var notes: [String] = []

  /// Creates a renderer. Nothing is loaded until it is needed.
  public init() { compositor = Compositor(rasterizer: cairo) }

  /// A game as an animation: a GIF, unless the settings name another format.
  /// - Throws: The game's own error, a `UsageError` or a `RenderError`.
  public func animation(of game: Game, settings: Settings = Settings()) throws -> [UInt8] {
    try bytes(of: game, settings: settings, writeAnimation)
  }

  /// One position of a game, by default its last: a PNG, unless the settings name another format.
  /// - Throws: The game's own error, a `UsageError` or a `RenderError`.
  public func image(of game: Game, settings: Settings = Settings()) throws -> [UInt8] {
    try bytes(of: game, settings: settings, writeStill)
  }

  /// A position as a PNG, unless the settings name another format.
  /// - Throws: A `UsageError` or a `RenderError`.
  public func image(of position: Position, settings: Settings = Settings()) throws -> [UInt8] {
    try image(of: Game(start: position), settings: settings)
  }

  /// Returns, and forgets, what the user should be told about the work so far: missing fonts, or what
  /// was given up to meet a limit.
  public func takeNotices() -> [String] {
    defer { notes = [] }
    return notes + [FontAdvice.notice(for: cairo.takeMissingCharacters())].compactMap(\.self)
  }

  func note(_ notice: String) { notes = notes.filter { $0 != notice }.suffix(15) + [notice] }

  private func bytes(
    of game: Game, settings: Settings, _ write: (Subject, Settings, any ByteSink) throws -> Void
  ) throws -> [UInt8] {
    try settings.validate()
    var subject = Subject(game)
    _ = try subject.admit(under: settings)
    return try collect { try write(subject, settings, $0) }
  }

  func collect(_ write: (any ByteSink) throws -> Void) throws -> [UInt8] {
    let sink = MemorySink()
    try write(sink)
    return sink.bytes
  }

  func paletteBase(for stage: Stage, coarseness: Float) throws -> BasePalette {
    let key = stage.swatchKey
    if let known = bases[coarseness]?[key] { return known }
    let quality = Palette.Quality(detail: key.size / 8, coarseness: coarseness)
    let base = try BasePalette(
      swatch: stage.swatch(withCheck: false), quality: quality, compositor: compositor)
    if bases.values.map(\.count).reduce(0, +) >= 32 { bases = [:] }
    bases[coarseness, default: [:]][key] = base
    return base
  }
}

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
  private var bases: [BaseKey: BasePalette] = [:]
  private var notes: [String] = []

  private struct BaseKey: Hashable {
    let theme: Theme
    let pieces: PieceSet
    let size: Int
    let hasCoordinates: Bool
    let coarseness: Float
  }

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

  func note(_ notice: String) { notes = notes.suffix(15) + [notice] }

  private func bytes(
    of game: Game, settings: Settings, _ write: (Subject, Settings, any ByteSink) throws -> Void
  ) throws -> [UInt8] {
    try settings.validate()
    var subject = Subject(game)
    _ = try subject.admit(under: settings)
    let sink = MemorySink()
    try write(subject, settings, sink)
    return sink.bytes
  }

  /// A format that cannot move gets the last position.
  package func writeAnimation(_ subject: Subject, settings: Settings, to sink: any ByteSink) throws {
    let format = settings.format ?? .gif
    guard let write = format.writeAnimation else {
      return try writeStill(subject, settings: settings, to: sink)
    }
    try write(try production(animating: subject, settings: settings), sink)
  }

  package func writeStill(_ subject: Subject, settings: Settings, to sink: any ByteSink) throws {
    guard settings.ply != .all else {
      throw UsageError("--ply all makes many images, and needs a numbered output or a PDF")
    }
    try writeStills(subject, settings: settings) { _ in sink }
  }

  /// - Parameter destination: Gives a sink for each ply's image.
  package func writeStills(
    _ subject: Subject, settings: Settings, to destination: (_ ply: Int) throws -> any ByteSink
  ) throws {
    let (story, beats) = try Script(subject, settings: settings).stills()
    let production = Production(story, metadata: subject.metadata, settings: settings, renderer: self)
    for beat in beats {
      try (settings.format ?? .png).writeStill(
        production, beat, destination(story.beats[beat].ply - (subject.puzzle?.leadIn ?? 0)))
    }
  }

  /// Makes a PNG for every frame, at a constant rate.
  package func writeSequence(_ subject: Subject, settings: Settings, _ write: ([UInt8]) throws -> Void) throws
  {
    let production = try production(animating: subject, settings: settings)
    try production.playAtConstantRate(limit: RenderLimits.sequenceFiles) { shot in
      let png = try PNGEncoder.encode(shot.canvas, metadata: production.metadata, effort: settings.effort)
      for _ in 0..<shot.length { try write(png) }
    }
  }

  private func production(animating subject: Subject, settings: Settings) throws -> Production {
    if settings.isRealTime, !subject.game.mainLine.nodes.isEmpty,
      subject.game.moveTimes.allSatisfy({ $0 == nil })
    {
      note("the game has no clock times, so --delay real plays it at an even pace")
    }
    return Production(
      try Script(subject, settings: settings).animation(), metadata: subject.metadata, settings: settings,
      renderer: self)
  }

  func paletteBase(for stage: Stage, look: Look, coarseness: Float) throws -> BasePalette {
    let size = stage.layout.board.bounds.width
    let key = BaseKey(
      theme: look.theme, pieces: look.pieces, size: size, hasCoordinates: stage.shows("coordinates"),
      coarseness: coarseness)
    if let known = bases[key] { return known }
    let base = try BasePalette(
      swatch: stage.props.swatch(withCoordinates: key.hasCoordinates, withCheck: false),
      quality: Palette.Quality(detail: size / 8, coarseness: coarseness),
      compositor: compositor)
    if bases.count >= 32 { bases = [:] }
    bases[key] = base
    return base
  }
}

/// The most that is drawn. Sizes are limited by their options.
enum RenderLimits {
  static let frames: Int = 1_000_000
  static let sequenceFiles: Int = 100_000
}

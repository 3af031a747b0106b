import CPango
import Drawing

/// Shapes and draws text with Pango, in any script that an installed font covers.
final class Fonts {
  /// Characters that were drawn as empty boxes.
  var missing: Set<Unicode.Scalar> = []

  /// Nil for the usual fonts.
  let typeface: Typeface?

  private static let mostShaped: Int = 512
  /// A font map keeps a description of every size that it has been asked for, as long as it lives.
  private static let mostSizes: Int = 256

  /// A move or a clock comes back in another colour, and most text is measured before it is drawn.
  private var shaped: [Text: ShapedText] = [:]
  private let glyphOutlines: GlyphOutlines = GlyphOutlines()
  /// For the text that `QuickFonts` covers, and for all other.
  private var quick: OpaquePointer?
  private var full: OpaquePointer?
  private var sizes: Set<Double> = []

  init(typeface: Typeface?) { self.typeface = typeface }

  deinit { releaseContexts() }

  func measure(_ text: Text) -> (width: Double, lines: Int) { shape(text).size }

  func draw(_ text: Text, at point: Point, on cairo: OpaquePointer?) {
    let shape = shape(text)
    if shape.lacksGlyphs { noteMissingCharacters(in: text.runs.map(\.string).joined()) }
    // A lone run and an ellipsis take the source's colour.
    text.runs.last?.color.becomeSource(of: cairo)
    shape.draw(as: text, at: point, on: cairo)
    cairo_new_path(cairo)
  }

  func outlines(of text: Text, at point: Point) -> [GlyphRun]? {
    let shape = shape(text)
    guard !shape.lacksGlyphs else { return nil }
    let color = text.runs.last?.color ?? .black
    let runs = withExtendedLifetime(shape) {
      shape.runs(as: text, at: point).map { glyphOutlines.outline($0, color: color) }
    }
    return runs.contains { $0 == nil } ? nil : runs.compactMap(\.self)
  }

  /// For the time between two pictures, when nothing else holds a context.
  func forgetText() {
    shaped = [:]
    if sizes.count > Self.mostSizes { releaseContexts() }
  }

  private func releaseContexts() {
    for case let context? in [quick, full] { g_object_unref(UnsafeMutableRawPointer(context)) }
    (quick, full, sizes) = (nil, nil, [])
  }

  func noteMissingCharacters(in text: String) {
    for scalar in Set(text.unicodeScalars).subtracting(missing)
    where shape(Text(String(scalar), .black, size: 12)).lacksGlyphs {
      missing.insert(scalar)
    }
  }

  private func shape(_ text: Text) -> ShapedText {
    var key = text
    if key.runs.count == 1 { key.runs[0].color = .black }
    if let known = shaped[key] { return known }
    if shaped.count >= Self.mostShaped { shaped = [:] }
    sizes.insert(text.size)
    let shape = ShapedText(text, family: typeface?.family, context: context(for: text))
    shaped[key] = shape
    return shape
  }

  private func context(for text: Text) -> OpaquePointer? {
    if typeface == nil, text.runs.allSatisfy({ QuickFonts.covers($0.string) }),
      let configuration = QuickFonts.configuration
    {
      quick = quick ?? Self.makeContext(configuration)
      return quick
    }
    return fullContext
  }

  /// With every installed font.
  var fullContext: OpaquePointer? {
    guard full == nil else { return full }
    QuickFonts.loadAll()
    // The font map keeps a reference of its own.
    let configuration = typeface?.makeConfiguration()
    defer { if let configuration { FcConfigDestroy(configuration) } }
    full = Self.makeContext(configuration)
    return full
  }

  /// Unhinted grey antialiasing, so that text is the same in a bitmap and in a PDF, whatever the desktop's
  /// settings are.
  private static func makeContext(_ configuration: OpaquePointer?) -> OpaquePointer? {
    let map = pango_cairo_font_map_new()
    let options = cairo_font_options_create()
    defer {
      cairo_font_options_destroy(options)
      g_object_unref(map)
    }
    if let configuration { pango_fc_font_map_set_config(OpaquePointer(map), configuration) }
    let context = pango_font_map_create_context(map)
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
    pango_cairo_context_set_font_options(context, options)
    pango_context_set_round_glyph_positions(context, 0)
    pango_context_set_language(context, pango_language_from_string("en"))
    return context
  }
}

import CPango
import Drawing

/// Shapes and draws text with Pango, in any script that an installed font covers.
final class Fonts {
  /// Characters that were drawn as empty boxes.
  var missing: Set<Unicode.Scalar> = []

  private static let families: String = "Noto Sans,DejaVu Sans,sans-serif"
  /// For the text that `QuickFonts` covers, and for all other.
  private var (quick, full): (OpaquePointer?, OpaquePointer?) = (nil, nil)

  deinit { for case let context? in [quick, full] { g_object_unref(UnsafeMutableRawPointer(context)) } }

  func measure(_ text: Text) -> (width: Double, lines: Int) {
    withLayout(of: text) { layout in
      var width: Int32 = 0
      pango_layout_get_size(layout, &width, nil)
      return (pango_units_to_double(width), Int(pango_layout_get_line_count(layout)))
    }
  }

  /// Lines keep our own spacing, so that a fallback font's taller metrics do not shift them.
  func draw(_ text: Text, at point: Point, on cairo: OpaquePointer?) {
    withLayout(of: text) { layout in
      if pango_layout_get_unknown_glyphs_count(layout) > 0 { noteMissingCharacters(in: text) }
      // An ellipsis has no run of its own, and takes the source's colour.
      text.runs.last?.color.becomeSource(of: cairo)
      for number in 0..<pango_layout_get_line_count(layout) {
        let line = pango_layout_get_line_readonly(layout, number)
        var extent = PangoRectangle()
        pango_layout_line_get_extents(line, nil, &extent)
        let share: Double = text.alignment == .left ? 0 : text.alignment == .centre ? 0.5 : 1
        cairo_move_to(
          cairo, point.x - pango_units_to_double(extent.width) * share,
          point.y + Double(number) * text.lineHeight)
        pango_cairo_show_layout_line(cairo, line)
      }
      cairo_new_path(cairo)
    }
  }

  private func noteMissingCharacters(in text: Text) {
    for scalar in Set(text.runs.flatMap(\.string.unicodeScalars)).subtracting(missing) {
      let single = Text(String(scalar), .black, size: text.size)
      if withLayout(of: single, pango_layout_get_unknown_glyphs_count) > 0 { missing.insert(scalar) }
    }
  }

  private func withLayout<Result>(of text: Text, _ body: (OpaquePointer?) -> Result) -> Result {
    let context = context(for: text)
    let (layout, font, attributes) = (
      pango_layout_new(context), pango_font_description_new(), pango_attr_list_new()
    )
    defer {
      pango_attr_list_unref(attributes)
      pango_font_description_free(font)
      g_object_unref(UnsafeMutableRawPointer(layout))
    }
    pango_font_description_set_family(font, Self.families)
    pango_font_description_set_absolute_size(font, max(text.size, 1) * Double(PANGO_SCALE))
    if text.runs.first?.isBold == true { pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD) }
    pango_layout_set_font_description(layout, font)

    var offset: UInt32 = 0
    for run in text.runs {
      let color = SIMD3<UInt16>(run.color.channels * 65535, rounding: .toNearestOrEven)
      let styles = [
        pango_attr_foreground_new(color.x, color.y, color.z),
        pango_attr_foreground_alpha_new(max(UInt16(run.color.opacity * 65535), 1)),
        pango_attr_weight_new(run.isBold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL),
      ]
      for style in styles {
        style?.pointee.start_index = offset
        style?.pointee.end_index = offset + UInt32(run.string.utf8.count)
        pango_attr_list_insert(attributes, style)
      }
      offset += UInt32(run.string.utf8.count)
    }
    pango_layout_set_attributes(layout, attributes)
    pango_layout_set_text(layout, text.runs.map(\.string).joined(), -1)
    if let width = text.maxWidth {
      pango_layout_set_width(layout, pango_units_from_double(max(width, 1)))
      pango_layout_set_height(layout, -Int32(clamping: max(text.maxLines, 1)))
      pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR)
      pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END)
    }
    return body(layout)
  }

  private func context(for text: Text) -> OpaquePointer? {
    if text.runs.allSatisfy({ QuickFonts.covers($0.string) }), let configuration = QuickFonts.configuration {
      quick = quick ?? Self.makeContext(configuration)
      return quick
    }
    QuickFonts.loadAll()
    full = full ?? Self.makeContext(nil)
    return full
  }

  /// Unhinted grey antialiasing, so that text is the same in a bitmap and in a PDF, whatever the desktop's
  /// settings are.
  private static func makeContext(_ configuration: OpaquePointer?) -> OpaquePointer? {
    let (map, options) = (pango_cairo_font_map_new(), cairo_font_options_create())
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

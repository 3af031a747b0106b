import CPango
import Drawing

/// A move, a clock or a score: a little ASCII in one font, shaped without a layout. Searching for scripts,
/// fonts and line breaks would cost twice as much as the shaping.
final class ShapedLabel: ShapedText {
  /// The font and script that Pango chooses for all labels of one style.
  final class Face {
    fileprivate let item: UnsafeMutablePointer<PangoItem>

    /// - Parameter sample: From `ShapedLabel.sample`.
    init?(sample: Text, context: OpaquePointer?) {
      let attributes = pango_attr_list_new()
      defer { pango_attr_list_unref(attributes) }
      sample.withFont { pango_attr_list_insert(attributes, pango_attr_font_desc_new($0)) }
      let items = pango_itemize(context, sample.runs[0].string, 0, 1, attributes, nil)
      defer { g_list_free(items) }
      guard let item = items?.pointee.data?.assumingMemoryBound(to: PangoItem.self) else { return nil }
      self.item = item
    }

    deinit { pango_item_free(item) }
  }

  let size: (width: Double, lines: Int)
  let lacksGlyphs: Bool = false

  private let string: String
  private let face: Face
  private let glyphs: UnsafeMutablePointer<PangoGlyphString>

  /// One character in a text's style and script, or nil if the text is no label.
  static func sample(for text: Text) -> Text? {
    guard text.runs.count == 1, case let string = text.runs[0].string, (1...24).contains(string.utf8.count),
      string.unicodeScalars.allSatisfy({ $0.isASCII || $0 == "–" })
    else { return nil }
    let isLatin = string.utf8.contains { (UInt8(ascii: "a")...UInt8(ascii: "z")).contains($0 | 0x20) }
    return Text(isLatin ? "a" : "0", .black, bold: text.runs[0].isBold, size: text.size)
  }

  /// Nil if it needs another font, or more room.
  init?(_ text: Text, face: Face) {
    guard let glyphs = pango_glyph_string_new() else { return nil }
    if face.item.pointee.analysis.font != nil {
      pango_shape(text.runs[0].string, -1, &face.item.pointee.analysis, glyphs)
    }
    let width = pango_units_to_double(pango_glyph_string_get_width(glyphs))
    let shaped = UnsafeBufferPointer(start: glyphs.pointee.glyphs, count: Int(glyphs.pointee.num_glyphs))
    // Pango sets a bit above all of a font's glyphs to mark one that is missing.
    guard !shaped.isEmpty, shaped.allSatisfy({ $0.glyph <= UInt16.max }), width < text.maxWidth ?? .infinity
    else {
      pango_glyph_string_free(glyphs)
      return nil
    }
    string = text.runs[0].string
    self.face = face
    self.glyphs = glyphs
    size = (width, 1)
  }

  deinit { pango_glyph_string_free(glyphs) }

  func draw(as text: Text, at point: Point, on cairo: OpaquePointer?) {
    // With the characters beside the glyphs, a PDF's text can be searched and copied.
    face.item.pointee.length = Int32(string.utf8.count)
    face.item.pointee.num_chars = Int32(string.unicodeScalars.count)
    var run = PangoGlyphItem()
    run.item = face.item
    run.glyphs = glyphs
    cairo_move_to(cairo, point.x - size.width * text.shareToTheLeft, point.y)
    pango_cairo_show_glyph_item(cairo, string, &run)
  }
}

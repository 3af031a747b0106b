import CPango
import Drawing

/// Text as glyphs. Text of one run has no colour until it is drawn.
protocol ShapedText: AnyObject {
  var size: (width: Double, lines: Int) { get }
  var lacksGlyphs: Bool { get }
  /// In the source's colour, where the runs have none.
  func draw(as text: Text, at point: Point, on cairo: OpaquePointer?)
}

extension Text {
  /// The part of a line's width that lies left of the point that it is drawn at.
  var shareToTheLeft: Double { alignment == .left ? 0 : alignment == .centre ? 0.5 : 1 }

  func withFont<Result>(_ body: (OpaquePointer?) -> Result) -> Result {
    let font = pango_font_description_new()
    defer { pango_font_description_free(font) }
    pango_font_description_set_family(font, "Noto Sans,DejaVu Sans,sans-serif")
    pango_font_description_set_absolute_size(font, max(size, 1) * Double(PANGO_SCALE))
    if runs.first?.isBold == true { pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD) }
    return body(font)
  }
}

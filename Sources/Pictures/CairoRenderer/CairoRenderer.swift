import CCairo
import Drawing

/// Draws with Cairo, Pango and librsvg. Fonts and images are loaded when first needed. Not thread-safe:
/// each thread has its own.
package final class CairoRenderer: Rasterizer, Typesetter {
  let fonts: Fonts
  private let images: ImageLoader = ImageLoader()

  /// - Parameter typeface: For all text.
  package init(typeface: Typeface? = nil) { fonts = Fonts(typeface: typeface) }

  package var typeface: Typeface? { fonts.typeface }

  /// An image's own width and height.
  /// - Throws: If it cannot be read, has no size, or shows nothing.
  package static func size(of image: Image) throws(DrawingError) -> Point {
    try ImageLoader().size(of: image)
  }

  package func measure(_ text: Text) -> (width: Double, lines: Int) { fonts.measure(text) }

  /// Nil for text that outlines cannot show: emoji, and the boxes of missing characters.
  package func outlines(of text: Text, at point: Point) -> [GlyphRun]? { fonts.outlines(of: text, at: point) }

  /// Lets go of the last game's shaped text.
  package func forgetText() { fonts.forgetText() }

  /// Returns the characters drawn since the last call that no installed font has.
  package func takeMissingCharacters() -> Set<Unicode.Scalar> {
    defer { fonts.missing = [] }
    return fonts.missing
  }

  /// What is wrong with those of some images that have been drawn, each starting with its file.
  package func faults(of images: [Image]) -> [String] { images.compactMap(self.images.fault) }

  package func rasterize(_ art: Art) throws(DrawingError) -> Bitmap {
    try bitmap(width: usedWidth(of: art), height: art.height) { cairo throws(DrawingError) in
      try draw(art, on: cairo)
    }
  }

  /// Most of a panel's line is empty. Two ems are more than any glyph overhangs.
  private func usedWidth(of art: Art) -> Int {
    guard art.commands.count == 1, case .text(let text, let point) = art.commands[0], text.alignment == .left
    else { return art.width }
    return min(max(Int(point.x + fonts.measure(text).width + 2 * text.size), 1), art.width)
  }

  /// Draws a whole picture from its paths. This is the plain path that the `Compositor` is tested against.
  package func rasterize(_ picture: Picture) throws(DrawingError) -> Bitmap {
    try bitmap(width: picture.width, height: picture.height) { cairo throws(DrawingError) in
      try draw(picture, on: cairo)
    }
  }

  private func bitmap(width: Int, height: Int, _ body: (OpaquePointer?) throws(DrawingError) -> Void)
    throws(DrawingError)
    -> Bitmap
  {
    let bitmap = Bitmap(width: width, height: height)
    let data = UnsafeMutableRawPointer(bitmap.pixels).assumingMemoryBound(to: UInt8.self)
    let surface = cairo_image_surface_create_for_data(
      data, CAIRO_FORMAT_ARGB32, Int32(clamping: width), Int32(clamping: height), Int32(clamping: width * 4))
    try withContext(consuming: surface, body)
    return bitmap
  }

  /// Cairo reports failures, an oversized surface among them, only as the state of its objects.
  func withContext(consuming surface: OpaquePointer?, _ body: (OpaquePointer?) throws(DrawingError) -> Void)
    throws(DrawingError)
  {
    let cairo = cairo_create(surface)
    defer {
      cairo_destroy(cairo)
      cairo_surface_destroy(surface)
    }
    try body(cairo)
    let drawn = cairo_status(cairo)
    cairo_surface_finish(surface)
    try Self.check(drawn)
    try Self.check(cairo_surface_status(surface))
  }

  static func check(_ status: cairo_status_t) throws(DrawingError) {
    guard status != CAIRO_STATUS_SUCCESS else { return }
    throw DrawingError("Cairo failed: \(String(cString: cairo_status_to_string(status)))")
  }

  /// - Parameter recordings: Takes the art that is worth storing once.
  func draw(_ picture: Picture, on cairo: OpaquePointer?, recordings: Recordings? = nil) throws(DrawingError)
  {
    let staysVector = recordings != nil && Recordings.staysVector(picture)
    for layer in picture.layers {
      guard let recordings, staysVector, Recordings.suits(layer) else {
        try draw(layer, on: cairo, recordings: recordings, staysVector: staysVector)
        continue
      }
      cairo_save(cairo)
      defer { cairo_restore(cairo) }
      try recordings.paint(.layer(layer, in: picture.bounds), on: cairo, staysVector: true) {
        cairo throws(DrawingError) in
        try draw(layer, on: cairo, recordings: recordings, staysVector: false)
      }
    }
  }

  private func draw(_ items: [Item], on cairo: OpaquePointer?, recordings: Recordings?, staysVector: Bool)
    throws(DrawingError)
  {
    for item in items {
      cairo_save(cairo)
      defer { cairo_restore(cairo) }
      cairo_translate(cairo, Double(item.bounds.x), Double(item.bounds.y))
      if item.art.solid == nil {
        cairo_rectangle(cairo, 0, 0, Double(item.bounds.width), Double(item.bounds.height))
        cairo_clip(cairo)
      }
      if item.alpha < 255 { cairo_push_group(cairo) }
      if let recordings, Recordings.suits(item.art) {
        try recordings.paint(.art(item.art), on: cairo, staysVector: staysVector && item.alpha == 255) {
          cairo throws(DrawingError) in
          try draw(item.art, on: cairo)
        }
      } else {
        try draw(item.art, on: cairo)
      }
      if item.alpha < 255 {
        cairo_pop_group_to_source(cairo)
        cairo_paint_with_alpha(cairo, Double(item.alpha) / 255)
      }
    }
  }

  private func draw(_ art: Art, on cairo: OpaquePointer?) throws(DrawingError) {
    let whole = art.solid.map { [Command.fill(.rectangle(Rect(width: art.width, height: art.height)), $0)] }
    for command in whole ?? art.commands { try draw(command, on: cairo) }
  }

  func draw(_ command: Command, on cairo: OpaquePointer?) throws(DrawingError) {
    switch command {
    case .fill(let path, let color):
      trace(path, in: color, on: cairo)
      cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD)
      cairo_fill(cairo)
      cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_WINDING)
    case .stroke(let path, let color, let width):
      trace(path, in: color, on: cairo)
      cairo_set_line_width(cairo, width)
      cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND)
      cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND)
      cairo_stroke(cairo)
    case .glow(let centre, let stops):
      let radius = stops.last?.radius ?? 1
      let pattern = cairo_pattern_create_radial(centre.x, centre.y, 0, centre.x, centre.y, radius)
      defer { cairo_pattern_destroy(pattern) }
      for stop in stops {
        let channels = stop.color.channels
        cairo_pattern_add_color_stop_rgba(
          pattern, stop.radius / radius, channels.x, channels.y, channels.z, stop.color.opacity)
      }
      cairo_set_source(cairo, pattern)
      cairo_rectangle(cairo, centre.x - radius, centre.y - radius, 2 * radius, 2 * radius)
      cairo_fill(cairo)
    case .text(let text, let point):
      fonts.draw(text, at: point, on: cairo)
    case .image(let image, let origin, let size):
      try images.draw(image, origin: origin, size: size, on: cairo)
    case .group(let opacity, let commands):
      cairo_push_group(cairo)
      for command in commands { try draw(command, on: cairo) }
      cairo_pop_group_to_source(cairo)
      cairo_paint_with_alpha(cairo, opacity)
    }
  }

  private func trace(_ path: Path, in color: Color, on cairo: OpaquePointer?) {
    color.becomeSource(of: cairo)
    cairo_new_path(cairo)
    for segment in path.segments {
      switch segment {
      case .move(let to): cairo_move_to(cairo, to.x, to.y)
      case .line(let to): cairo_line_to(cairo, to.x, to.y)
      case .curve(let one, let two, let to): cairo_curve_to(cairo, one.x, one.y, two.x, two.y, to.x, to.y)
      case .close: cairo_close_path(cairo)
      }
    }
  }
}

extension Color {
  func becomeSource(of cairo: OpaquePointer?) {
    cairo_set_source_rgba(cairo, channels.x, channels.y, channels.z, opacity)
  }
}

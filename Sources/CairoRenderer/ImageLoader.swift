import CCairo
import CRsvg
import Drawing

/// Parses SVG files with librsvg and PNG files with Cairo, each once.
final class ImageLoader {
  private enum Loaded {
    case vector(UnsafeMutablePointer<RsvgHandle>)
    case raster(OpaquePointer?)
  }

  /// The widest or tallest PNG that is decoded.
  private static let pixelLimit: Int = 4096
  private var loaded: [Image: Loaded] = [:]

  deinit { unloadAll() }

  func draw(_ image: Image, origin: Point, size: Point, on cairo: OpaquePointer?) throws(DrawingError) {
    if loaded.count > 256 { unloadAll() }
    let content =
      if let known = loaded[image] { known } else { try image.isPNG ? Self.png(image) : Self.svg(image) }
    loaded[image] = content
    cairo_save(cairo)
    defer { cairo_restore(cairo) }
    switch content {
    case .vector(let handle):
      var viewport = RsvgRectangle(x: origin.x, y: origin.y, width: size.x, height: size.y)
      var (hasViewBox, natural): (gboolean, Point) = (0, .zero)
      var (width, height) = (0.0, 0.0)
      rsvg_handle_get_intrinsic_dimensions(handle, nil, nil, nil, nil, &hasViewBox, nil)
      // Without a viewBox, older librsvg draws at the file's own size whatever the viewport is.
      if hasViewBox == 0, rsvg_handle_get_intrinsic_size_in_pixels(handle, &width, &height) != 0, width > 0,
        height > 0
      {
        natural = Point(width, height)
        Self.fit(natural, origin: origin, size: size, on: cairo)
        viewport = RsvgRectangle(x: 0, y: 0, width: width, height: height)
      }
      var error: UnsafeMutablePointer<GError>?
      guard rsvg_handle_render_document(handle, cairo, &viewport, &error) != 0 else {
        throw Self.failure(image, error)
      }
    case .raster(let surface):
      let natural = Point(
        Double(cairo_image_surface_get_width(surface)), Double(cairo_image_surface_get_height(surface)))
      Self.fit(natural, origin: origin, size: size, on: cairo)
      cairo_set_source_surface(cairo, surface, 0, 0)
      cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_GOOD)
      cairo_paint(cairo)
    }
  }

  private static func fit(_ natural: Point, origin: Point, size: Point, on cairo: OpaquePointer?) {
    let scale = (size / natural).min()
    let corner = origin + (size - natural * scale) / 2
    cairo_translate(cairo, corner.x, corner.y)
    cairo_scale(cairo, scale, scale)
  }

  /// Read from memory, a file has no address and so cannot pull in other files.
  private static func svg(_ image: Image) throws(DrawingError) -> Loaded {
    // Text may be in any font. A packed file does not show whether it has some.
    let mayHaveText =
      image.bytes.first == 0x1F
      || image.bytes.indices.contains {
        image.bytes[$0] == 0x74 && image.bytes[$0...].starts(with: "text".utf8)
      }
    if mayHaveText { QuickFonts.loadAll() }
    var error: UnsafeMutablePointer<GError>?
    guard let handle = rsvg_handle_new_from_data(image.bytes, gsize(image.bytes.count), &error) else {
      throw failure(image, error)
    }
    rsvg_handle_set_dpi(handle, 96)
    return .vector(handle)
  }

  private static func png(_ image: Image) throws(DrawingError) -> Loaded {
    let sides = [16, 20].map { image.bytes.dropFirst($0).prefix(4).reduce(0) { $0 << 8 | Int($1) } }
    guard sides.allSatisfy({ $0 <= pixelLimit }) else {
      throw DrawingError("\(image.name): the image is larger than the limit of \(pixelLimit) pixels a side")
    }
    var rest = image.bytes[...]
    let surface = withUnsafeMutablePointer(to: &rest) {
      cairo_image_surface_create_from_png_stream(
        { state, data, count in
          guard let rest = state?.assumingMemoryBound(to: ArraySlice<UInt8>.self), rest.pointee.count >= count
          else {
            return CAIRO_STATUS_READ_ERROR
          }
          UnsafeMutableRawBufferPointer(start: data, count: Int(count)).copyBytes(
            from: rest.pointee.prefix(Int(count)))
          rest.pointee.removeFirst(Int(count))
          return CAIRO_STATUS_SUCCESS
        }, $0)
    }
    guard cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS else {
      cairo_surface_destroy(surface)
      throw DrawingError("\(image.name): not a readable PNG image")
    }
    return .raster(surface)
  }

  private static func failure(_ image: Image, _ error: UnsafeMutablePointer<GError>?) -> DrawingError {
    defer { if let error { g_error_free(error) } }
    let reason = error?.pointee.message.map { String(cString: $0) } ?? "no reason given"
    return DrawingError("\(image.name): not a readable SVG image (\(reason.prefix { !$0.isNewline }))")
  }

  private func unloadAll() {
    for content in loaded.values {
      switch content {
      case .vector(let handle): g_object_unref(handle)
      case .raster(let surface): cairo_surface_destroy(surface)
      }
    }
    loaded = [:]
  }
}

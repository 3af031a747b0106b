import CCairo
import Drawing
import Libc

/// Art that has been drawn once, as commands. A PDF stores each recording as one object, however often it
/// is painted.
///
/// Cairo still goes through all of a recording's commands at each use, which is most of a book's cost. But it
/// takes surfaces with the same unique id for one, so once a page has stored an art, a stand-in is painted instead.
final class Recordings {
  enum Content: Hashable {
    case art(Art)
    case layer([Item], in: Rect)

    fileprivate var bounds: Rect {
      switch self {
      case .art(let art): Rect(width: art.width, height: art.height)
      case .layer(_, let bounds): bounds
      }
    }
  }

  private struct Entry {
    let surface: OpaquePointer?
    let standIn: OpaquePointer?
    /// The first page that is sure to store it.
    var page: Int?
  }

  /// The page that is being drawn. While it stays the same, no stand-in is used.
  var page: Int = 0
  private var entries: [Content: Entry] = [:]

  deinit {
    for entry in entries.values { [entry.surface, entry.standIn].forEach(cairo_surface_destroy) }
  }

  /// Whether an art is likely to come back, and larger than a reference to it. Text stays on its page,
  /// where every reader can search it.
  static func suits(_ art: Art) -> Bool {
    art.isShared && art.solid == nil && !art.commands.contains { $0.shows(\.isText) }
  }

  /// Whether a layer is worth storing as a whole, as the squares are: it is large, and nothing in it moves.
  static func suits(_ layer: [Item]) -> Bool {
    layer.count > 32 && layer.allSatisfy { $0.identity == nil && ($0.art.solid != nil || suits($0.art)) }
  }

  /// Whether Cairo is sure to write a picture as it is. For what a PDF cannot express, as a user's SVG file may
  /// ask, it makes pixels of all that lies there: that would store no art, and show the stand-ins.
  static func staysVector(_ picture: Picture) -> Bool {
    !picture.layers.joined().contains { $0.art.commands.contains { $0.shows(\.isUsersImage) } }
  }

  /// - Parameters:
  ///   - staysVector: Whether it goes onto the page as it is.
  ///   - draw: Draws it, if this is its first use.
  func paint(
    _ content: Content, on cairo: OpaquePointer?, staysVector: Bool,
    draw: (OpaquePointer?) throws(DrawingError) -> Void
  ) throws(DrawingError) {
    var entry = if let known = entries[content] { known } else { try record(content, draw) }
    if staysVector { entry.page = entry.page ?? page }
    entries[content] = entry
    cairo_set_source_surface(cairo, staysVector && entry.page != page ? entry.standIn : entry.surface, 0, 0)
    cairo_paint(cairo)
  }

  private func record(_ content: Content, _ draw: (OpaquePointer?) throws(DrawingError) -> Void)
    throws(DrawingError)
    -> Entry
  {
    let surface = try surface(for: content, draw)
    // Cairo would pass over an empty one. This cannot be seen, and so also stands for art that draws nothing.
    let standIn = try self.surface(for: content) { cairo in
      cairo_set_source_rgba(cairo, 0, 0, 0, 1 / 255)
      cairo_paint(cairo)
    }
    return Entry(surface: surface, standIn: standIn)
  }

  private func surface(for content: Content, _ draw: (OpaquePointer?) throws(DrawingError) -> Void)
    throws(DrawingError) -> OpaquePointer?
  {
    var extent = cairo_rectangle_t(x: 0, y: 0, width: content.bounds.size.x, height: content.bounds.size.y)
    let surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extent)
    let recorder = cairo_create(surface)
    defer {
      cairo_destroy(recorder)
      cairo_surface_destroy(surface)
    }
    try draw(recorder)
    try CairoRenderer.check(cairo_status(recorder))
    let name = "art \(entries.count)"
    guard let id = strdup(name) else { throw DrawingError("out of memory") }
    try CairoRenderer.check(
      cairo_surface_set_mime_data(
        surface, CAIRO_MIME_TYPE_UNIQUE_ID, UnsafeRawPointer(id).assumingMemoryBound(to: UInt8.self),
        UInt(name.utf8.count), free, id))
    return cairo_surface_reference(surface)
  }
}

extension Command {
  fileprivate var isText: Bool { if case .text = self { true } else { false } }
  fileprivate var isUsersImage: Bool {
    if case .image(let image, _, _) = self { !image.isOurs } else { false }
  }

  /// Whether it, or any command in it, is of a kind.
  fileprivate func shows(_ isOfKind: (Command) -> Bool) -> Bool {
    guard case .group(_, let commands) = self else { return isOfKind(self) }
    return commands.contains { $0.shows(isOfKind) }
  }
}

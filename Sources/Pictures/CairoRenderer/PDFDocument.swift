import CCairo
import Drawing

/// A PDF while its pages are drawn, one after another. Lengths are in points.
package final class PDFDocument {
  enum Purpose {
    /// Has a page drawn, and passes it on.
    case print((_ draw: () throws -> Void) throws -> Void)
    /// Only this page is drawn, from 1, and no PDF is made.
    case proof(page: Int)
  }

  private(set) var pageCount: Int = 0
  /// That of the page of a proof, once it has come.
  private(set) var proofSize: Point?
  /// See `Recordings`. The file is the same without them.
  var usesStandIns: Bool = true
  private let renderer: CairoRenderer
  private let cairo: OpaquePointer?
  private let purpose: Purpose
  private let recordings: Recordings

  init(renderer: CairoRenderer, cairo: OpaquePointer?, recordings: Recordings, purpose: Purpose) {
    self.renderer = renderer
    self.cairo = cairo
    self.recordings = recordings
    self.purpose = purpose
  }

  /// - Parameter draw: Fills the page with the other methods.
  package func addPage(size: Point, _ draw: () throws -> Void) throws {
    pageCount += 1
    switch purpose {
    case .print(let print):
      try print {
        recordings.page = usesStandIns ? pageCount : 0
        cairo_pdf_surface_set_size(cairo_get_target(cairo), size.x, size.y)
        try draw()
      }
    case .proof(let page) where page == pageCount:
      proofSize = size
      try draw()
    case .proof: break
    }
  }

  /// A page that is one picture.
  /// - Parameter scale: Points for each of its pixels.
  package func addPage(_ picture: Picture, scale: Double) throws {
    try addPage(size: Point(Double(picture.width), Double(picture.height)) * scale) {
      try draw(picture, at: .zero, scale: scale)
    }
  }

  package func draw(_ picture: Picture, at corner: Point, scale: Double) throws(DrawingError) {
    cairo_save(cairo)
    defer { cairo_restore(cairo) }
    cairo_translate(cairo, corner.x, corner.y)
    cairo_scale(cairo, scale, scale)
    try renderer.draw(picture, on: cairo, recordings: recordings)
  }

  package func draw(_ command: Command) throws(DrawingError) { try renderer.draw(command, on: cairo) }

  /// - Parameter point: On the baseline, at the paragraph's left edge.
  package func draw(line: Int, of paragraph: SetParagraph, at point: Point) {
    paragraph.draw(line: line, at: point, on: cairo)
  }

  /// Names a place on this page in the outline, and makes it the target of the links with its number.
  package func addBookmark(_ title: String, number: Int, at point: Point) {
    guard case .print = purpose else { return }
    tag(CAIRO_TAG_DEST, "name='p\(number)' x=\(Int(point.x)) y=\(Int(point.y))")
    cairo_pdf_surface_add_outline(
      cairo_get_target(cairo), CAIRO_PDF_OUTLINE_ROOT, title, "dest='p\(number)'",
      cairo_pdf_outline_flags_t(0))
  }

  /// - Parameter number: Of a bookmark, which may be yet to come.
  package func addLink(to number: Int, over box: Rect) {
    guard case .print = purpose else { return }
    tag(CAIRO_TAG_LINK, "dest='p\(number)' rect=[\(box.x) \(box.y) \(box.width) \(box.height)]")
  }

  /// Cairo reads a decimal point by the host's locale, so attributes hold whole numbers alone.
  private func tag(_ name: String, _ attributes: String) {
    cairo_tag_begin(cairo, name, attributes)
    cairo_tag_end(cairo, name)
  }
}

import CCairo
import Drawing

/// SVG and PDF, drawn from the same pictures as bitmaps are.
extension CairoRenderer {
  /// Collects what Cairo writes.
  private final class Spool {
    var bytes: [UInt8] = []

    static let callback: cairo_write_func_t = { spool, data, count in
      guard let spool else { return CAIRO_STATUS_WRITE_ERROR }
      Unmanaged<Spool>.fromOpaque(spool).takeUnretainedValue().bytes += UnsafeBufferPointer(
        start: data, count: Int(count))
      return CAIRO_STATUS_SUCCESS
    }
  }

  /// Text becomes outlines, so the file looks the same without our fonts.
  package func svg(of picture: Picture, metadata: Metadata) throws(DrawingError) -> [UInt8] {
    let spool = Spool()
    let surface = cairo_svg_surface_create_for_stream(
      Spool.callback, Unmanaged.passUnretained(spool).toOpaque(), Double(picture.width),
      Double(picture.height))
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX)
    try withContext(consuming: surface) { cairo throws(DrawingError) in try draw(picture, on: cairo) }

    var text = Self.renumbered(spool.bytes)
    let notes = [("title", metadata.title), ("desc", metadata.description)].compactMap { name, note in
      note.map { "\n<\(name)>\($0.xmlEscaped)</\(name)>" }
    }
    if let root = text.indices.first(where: { text[$0...].starts(with: "<svg".utf8) }),
      let end = text[root...].firstIndex(of: UInt8(ascii: ">"))
    {
      text.insert(contentsOf: notes.joined().utf8, at: end + 1)
    }
    return text
  }

  /// Cairo names things after a counter of the whole process. Counting afresh makes the file repeatable.
  private static func renumbered(_ svg: [UInt8]) -> [UInt8] {
    var text: [UInt8] = []
    var numbers: [ArraySlice<UInt8>: Int] = [:]
    var rest = svg[...]
    while let byte = rest.popFirst() {
      text.append(byte)
      guard byte == UInt8(ascii: "#") || byte == UInt8(ascii: "\""),
        let prefix = ["surface", "source-", "image"].first(where: { rest.starts(with: $0.utf8) })
      else { continue }
      let digits = rest.dropFirst(prefix.count).prefix { (0x30...0x39).contains($0) }
      guard !digits.isEmpty else { continue }
      let number = numbers[digits] ?? numbers.count + 1
      numbers[digits] = number
      text += "\(prefix)\(number)".utf8
      rest = rest[digits.endIndex...]
    }
    return text
  }

  /// Writes a PDF page by page.
  /// - Parameters:
  ///   - scale: Points for each of a picture's pixels.
  ///   - pages: Calls its argument with each page.
  package func writePDF(
    scale: Double, metadata: Metadata, to write: ([UInt8]) throws -> Void,
    pages: ((Picture) throws -> Void) throws -> Void
  ) throws {
    let spool = Spool()
    let surface = cairo_pdf_surface_create_for_stream(
      Spool.callback, Unmanaged.passUnretained(spool).toOpaque(), 1, 1)
    // An empty date leaves it out. The current one would make every run differ.
    let fields = [
      (CAIRO_PDF_METADATA_TITLE, metadata.title), (CAIRO_PDF_METADATA_SUBJECT, metadata.description),
      (CAIRO_PDF_METADATA_CREATOR, "pgn2gif"), (CAIRO_PDF_METADATA_CREATE_DATE, ""),
    ]
    for case (let key, let text?) in fields { cairo_pdf_surface_set_metadata(surface, key, text) }
    var outcome: Result<Void, any Error> = .success(())
    try withContext(consuming: surface) { cairo in
      cairo_scale(cairo, scale, scale)
      outcome = Result {
        try withoutActuallyEscaping(write) { write in
          try pages { page in
            cairo_pdf_surface_set_size(surface, Double(page.width) * scale, Double(page.height) * scale)
            try draw(page, on: cairo)
            cairo_show_page(cairo)
            try write(spool.bytes)
            spool.bytes = []
          }
        }
      }
    }
    try outcome.get()
    try write(spool.bytes)
  }
}

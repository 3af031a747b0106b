import Drawing
import Streams

/// The parts from which a web page puts pictures together: each art once, as an element at the origin.
package struct SVGKit {
  private struct Shape: Hashable {
    let art: Art.Key
    let attributes: String
  }

  /// An element each.
  package private(set) var shapes: [String] = []
  private var numbers: [Shape: Int] = [:]
  private var painter: SVGPainter

  package init(context: EncoderContext) { painter = SVGPainter(cairo: context.cairo) }

  /// The index in `shapes` of what an item looks like, wherever it is.
  package mutating func shape(of item: Item, className: String? = nil) throws(DrawingError) -> Int {
    let attributes =
      SVGSyntax.opacity(Double(item.alpha) / 255) + (className.map { " class=\"\($0)\"" } ?? "")
    let shape = Shape(art: item.art.key, attributes: attributes)
    if let known = numbers[shape] { return known }
    let element = try painter.element(of: item.art, size: item.bounds.size, attributes: attributes)
    shapes.append(String(element.dropLast(element.last == "\n" ? 1 : 0)))
    numbers[shape] = shapes.count - 1
    return shapes.count - 1
  }

  /// A shape's element at a place.
  package func element(ofShape index: Int, at origin: Point) -> String {
    let name = shapes[index].prefix { $0 != " " }
    return name + SVGSyntax.place(origin) + shapes[index][name.endIndex...]
  }

  /// An id that nothing else has, even in a page with other kits.
  package mutating func makeName() -> String { painter.document.makeName() }

  /// Markup that uses shapes and names, after what those need: one line, with an element that takes no room. Under
  /// `display: none`, browsers would ignore its gradients and clips.
  package func embedding(_ markup: String) throws -> [UInt8] {
    // As the body of an SVG file, it gets that file's names. No text has the byte that tells where it starts.
    let file = MemorySink()
    try painter.document.write(
      "\0" + markup, bounds: Rect(width: 0, height: 0), metadata: Metadata(), to: file)
    guard let start = file.bytes.firstRange(of: "<defs>".utf8)?.lowerBound,
      let end = file.bytes.firstIndex(of: 0),
      let closing = file.bytes.lastIndex(of: UInt8(ascii: "<"))
    else { throw EncodingFailure("the SVG has no definitions") }
    var bytes = Array(#"<svg width="0" height="0" style="position:absolute" aria-hidden="true">"#.utf8)
    bytes += file.bytes[start..<end].map { $0 < 0x20 ? 0x20 : $0 }
    bytes += "</svg>".utf8
    return bytes + file.bytes[end + 1..<closing]
  }
}

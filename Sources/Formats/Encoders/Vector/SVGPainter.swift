import CairoRenderer
import Drawing

/// Turns art into SVG elements. Each art, image and glyph is defined once, and used by name. Text becomes
/// outlines, so the file looks the same without our fonts.
///
/// Many chess programs show it with Qt, which ignores a `symbol`'s view box and every clip. So images are groups with
/// a transform, and a clip only tidies what has been cropped already.
struct SVGPainter {
  /// The least size in pixels at which a user's image is traced, since its filters become pixels.
  private static let tracingSize: Double = 256

  var document: SVGDocument
  private let cairo: CairoRenderer
  private var stock: SVGStock { document.stock }

  /// - Parameter stock: What earlier files of the same renderer have defined. It serves one file at a time.
  init(cairo: CairoRenderer, stock: SVGStock = SVGStock()) {
    self.cairo = cairo
    document = SVGDocument(stock: stock)
  }

  mutating func elements(of picture: Picture) throws(DrawingError) -> String {
    var text = Self.ground(of: picture)
    var rest = picture.layers.flatMap(\.self).filter { !$0.bounds.isEmpty }[...]
    while let item = rest.first {
      // Areas of one opaque colour, such as the dark squares, make one path.
      let alike = rest.prefix {
        $0.alpha == 255 && $0.art.solid?.opacity == 1 && $0.art.solid == item.art.solid
      }
      if alike.count > 1, let color = item.art.solid {
        text +=
          "<path d=\"\(SVGSyntax.path(rectangles: alike.map(\.bounds)))\"\(SVGSyntax.paint("fill", color))/>\n"
      } else if item.alpha < 255, item.art.solid == nil {
        // CairoSVG ignores the opacity of a `use`.
        let shown = try element(
          of: item.art, size: item.bounds.size, attributes: SVGSyntax.place(item.bounds.origin))
        text += "<g\(SVGSyntax.opacity(Double(item.alpha) / 255))>\(shown)</g>"
      } else {
        let attributes = SVGSyntax.place(item.bounds.origin) + SVGSyntax.opacity(Double(item.alpha) / 255)
        text += try element(of: item.art, size: item.bounds.size, attributes: attributes)
      }
      rest = rest.dropFirst(max(alike.count, 1))
    }
    return text
  }

  /// The lowest colour under all of a picture. Scaled, its parts meet inside pixels, where the page would
  /// shine through.
  static func ground(of picture: Picture) -> String {
    guard !picture.isTransparent, let lowest = picture.layers.joined().first, lowest.bounds != picture.bounds,
      let color = lowest.art.solid
    else { return "" }
    return "<rect\(SVGSyntax.size(picture.bounds.size))\(SVGSyntax.paint("fill", color))/>\n"
  }

  /// - Parameter size: What a plain colour covers. Other art has its own.
  mutating func element(of art: Art, size: Point, attributes: String) throws(DrawingError) -> String {
    if let color = art.solid {
      return "<rect\(attributes)\(SVGSyntax.size(size))\(SVGSyntax.paint("fill", color))/>\n"
    }
    return SVGDocument.use(try name(of: art), attributes) + "\n"
  }

  private mutating func name(of art: Art) throws(DrawingError) -> String {
    if let known = stock.arts[art.key] { return known }
    let size = Rect(width: art.width, height: art.height).size
    var reach = Reach()
    let content = try elements(of: art.commands, in: size, reach: &reach)
    let name = document.define("g", attributes: reach.isWithin(size) ? "" : clip(to: size), content: content)
    stock.arts[art.key] = name
    return name
  }

  private mutating func clip(to size: Point) -> String {
    " clip-path=\"url(#\(document.define("clipPath", content: "<rect\(SVGSyntax.size(size))/>")))\""
  }

  /// - Parameters:
  ///   - room: The size of the art that the commands belong to.
  ///   - reach: Grows by what they draw on.
  private mutating func elements(of commands: [Command], in room: Point, reach: inout Reach)
    throws(DrawingError) -> String
  {
    var text = ""
    for command in commands {
      switch command {
      case .fill(let path, let color):
        let path = path.cropped(to: room, isFilled: true) ?? path
        reach.add(path)
        text += "<path d=\"\(SVGSyntax.path(path))\"\(SVGSyntax.paint("fill", color))"
        text += " fill-rule=\"evenodd\"/>"
      case .stroke(let path, let color, let width):
        let cropped = path.cropped(to: room, isFilled: false)
        guard cropped?.segments.isEmpty != true else { continue }
        reach.add(path, margin: width / 2)
        if cropped == nil, let circle = SVGSyntax.circle(path) {
          text += "<circle\(circle) fill=\"none\"\(SVGSyntax.paint("stroke", color))"
          text += SVGSyntax.attribute("stroke-width", width, decimals: 3) + "/>"
          continue
        }
        text +=
          "<path d=\"\(SVGSyntax.path(cropped ?? path))\" fill=\"none\"\(SVGSyntax.paint("stroke", color))"
        text += SVGSyntax.attribute("stroke-width", width, decimals: 3)
        text += (cropped == nil ? " stroke-linecap=\"round\"" : "") + " stroke-linejoin=\"round\"/>"
      case .glow(let centre, let stops):
        text += glow(at: centre, stops: stops, in: room)
      case .text(let words, let point):
        if let runs = cairo.outlines(of: words, at: point) {
          for run in runs { text += element(of: run, reach: &reach) }
        } else {
          // Drawing it is what notes a missing character, and the next file has to tell of that too.
          stock.isSpent = true
          text += SVGDocument.use(try group(tracing: command, in: room))
        }
      case .image(let image, let origin, let size):
        guard size.min() > 0 else { continue }
        reach.add(origin, origin + size)
        let drawn = try elements(of: image, fitting: size)
        let scale = (size / drawn.size).min()
        text += "<g\(SVGSyntax.transform(origin + (size - drawn.size * scale) / 2, scale))>\(drawn.text)</g>"
      case .group(let opacity, let commands):
        text += "<g\(SVGSyntax.opacity(opacity))>\(try elements(of: commands, in: room, reach: &reach))</g>"
      }
    }
    return text
  }

  private mutating func glow(at centre: Point, stops: [GlowStop], in room: Point) -> String {
    let radius = stops.last?.radius ?? 1
    let colors = stops.map {
      "<stop\(SVGSyntax.attribute("offset", $0.radius / radius, decimals: 3))"
        + " stop-color=\"\($0.color.hex)\""
        + "\(SVGSyntax.opacity($0.color.opacity, named: "stop-opacity"))/>"
    }
    let circle = [("cx", centre.x), ("cy", centre.y), ("r", radius)].map { SVGSyntax.attribute($0, $1) }
    let gradient = document.define(
      "radialGradient", attributes: " gradientUnits=\"userSpaceOnUse\"" + circle.joined(),
      content: colors.joined())
    return "<rect\(SVGSyntax.size(room)) fill=\"url(#\(gradient))\"/>"
  }

  /// Glyphs are placed in the font's units, so that one outline serves every size.
  private mutating func element(of run: GlyphRun, reach: inout Reach) -> String {
    guard let start = run.glyphs.first?.origin else { return "" }
    let scale = run.size / GlyphRun.unitsPerEm
    var text = "<g\(SVGSyntax.paint("fill", run.color))\(SVGSyntax.transform(start, scale))>"
    for (outline, origin) in run.glyphs {
      let glyph = stock.glyphs[outline] ?? define(glyph: outline)
      reach.add(origin + glyph.reach.low * scale, origin + glyph.reach.high * scale)
      text += SVGDocument.use(glyph.name, SVGSyntax.place((origin - start) / scale, decimals: 0))
    }
    return text + "</g>"
  }

  private mutating func define(glyph outline: Path) -> (name: String, reach: Reach) {
    var reach = Reach()
    reach.add(outline)
    let name = document.define("path", attributes: " d=\"\(SVGSyntax.path(outline, decimals: 0))\"")
    stock.glyphs[outline] = (name, reach)
    return (name, reach)
  }

  /// Only our own files are copied. Of a user's, the document gets what it draws and none of its markup.
  private mutating func elements(of image: Image, fitting size: Point) throws(DrawingError) -> SVGStock.Drawn
  {
    // Boxes of one shape come out the same, whatever the rounding of their sizes.
    let box = (size / size.max() * max(Self.tracingSize, size.max()) * 1024).rounded(.up) / 1024
    let key = SVGStock.FittedImage(serial: image.serial, box: image.isOurs ? .zero : box)
    if let known = stock.images[key] { return known }
    let drawn =
      if let copy = elements(copying: image) { copy } else {
        (
          text: SVGDocument.use(try group(tracing: .image(image, origin: .zero, size: box), in: box)),
          size: box
        )
      }
    stock.images[key] = drawn
    return drawn
  }

  /// Our files have a view box at the origin as their root's last attribute, an element on each line, and no
  /// names of their own.
  private mutating func elements(copying image: Image) -> SVGStock.Drawn? {
    guard image.isOurs else { return nil }
    let lines = image.bytes.split(separator: UInt8(ascii: "\n"))
    let quote = UInt8(ascii: "\"")
    guard let viewBox = lines.first?.split(separator: quote).dropLast().last else { return nil }
    let sides = String(decoding: viewBox, as: UTF8.self).split(separator: " ").dropFirst(2).compactMap {
      Double($0)
    }
    guard sides.count == 2 else { return nil }
    let opening = Array("<path d=\"".utf8)
    let body = lines.dropFirst().dropLast()
    let outlines = body.map {
      $0.starts(with: opening) ? $0.dropFirst(opening.count).prefix { $0 != quote } : []
    }
    var text = ""
    for (line, outline) in zip(body, outlines) {
      // A shape is often filled, shaded and then stroked. A long one is shorter by name.
      if outline.count > 64, outlines.count(where: { $0 == outline }) > 1 {
        let name = document.define("path", attributes: " d=\"\(String(decoding: outline, as: UTF8.self))\"")
        text += SVGDocument.use(
          name, String(decoding: line.dropFirst(opening.count + outline.count + 1).dropLast(2), as: UTF8.self)
        )
      } else {
        text += String(decoding: line, as: UTF8.self)
      }
    }
    return (text, Point(sides))
  }

  /// - Returns: The group's name.
  private mutating func group(tracing command: Command, in box: Point) throws(DrawingError) -> String {
    let content = try cairo.svgElements(of: command, in: box, namePrefix: document.makeName() + "-")
    // Cairo's symbols are glyphs, which have no view box.
    let plain = content.replacing("<symbol ", with: "<g ").replacing("</symbol>", with: "</g>")
    return document.define("g", attributes: clip(to: box), content: plain)
  }
}

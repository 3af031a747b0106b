import CairoRenderer
import Drawing
import Streams

package enum SVGEncoder {
  package static let encodeStill: Encoder = { clip, settings, context, sink in
    var painter = SVGPainter(cairo: context.cairo, stock: context.svgStock)
    let body = try painter.elements(of: context.picture(of: clip))
    try painter.document.write(body, bounds: clip.bounds, metadata: settings.metadata, to: sink)
  }
}

package enum PDFEncoder {
  /// On a page of its own size, at 96 pixels an inch.
  package static let encodeStill: Encoder = { clip, settings, context, sink in
    try context.cairo.writePDF(metadata: settings.metadata, to: sink.write) {
      try $0.addPage(context.picture(of: clip), scale: 0.75)
    }
  }
}

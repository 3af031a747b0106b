/// How each format says that this program made the file. None has a version, so that bytes stay the same
/// between releases. `MakersMark` reads them back.
package enum Maker {
  package static let name: String = "pgn2gif"

  /// The block of an application extension: eight bytes of name, and three of code. The comment is the user's.
  package static let gif: String = name + " out"
  /// The contents of a `tEXt` chunk.
  package static let png: String = "Software\0" + name
  /// The start of a WebP's XMP, before its title.
  package static let xmp: String =
    #"<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">"#
    + #"<rdf:Description xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:xmp="http://ns.adobe.com/xap/1.0/">"#
    + "<xmp:CreatorTool>\(name)</xmp:CreatorTool>"
  /// The start of an SVG file, up to its size.
  package static let svgOpening: String = """
    <?xml version="1.0" encoding="UTF-8"?>
    <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
    """
  /// The root's first child.
  package static let svg: String = "\n<metadata>Made by \(name)</metadata>\n"
  /// A comment before the trailer's last keyword. It repeats `Creator`, which a newer Cairo compresses, and which
  /// outlasts a reader's notes.
  package static let pdf: String = "%\(name)\n"

  /// The last line of a JPEG's comment. Editors keep comments, and the length of what follows makes a picture
  /// the user's own once one has saved it.
  package static func jpeg(before length: Int) -> String { "Made by \(name), \(length) bytes" }

  /// The start of a web page, and of a fragment for one.
  package static let htmlOpenings: (page: String, fragment: String) = (
    "<!doctype html>", #"<div class="chess-players"#
  )

  /// A last line, which like Markdown's no longer fits once the file has been edited.
  package static func html(after length: Int) -> String { "\n<!-- Made by \(name), \(length) bytes -->\n" }

  /// A last line that defines an unused link, which no renderer shows. Text is easily edited, and the length
  /// makes a book the user's own once it has been.
  package static func markdown(after length: Int) -> String {
    "\n[//]: . (Made by \(name), \(length) bytes)\n"
  }
}

import Drawing

/// The definitions of SVG files, kept from one file to the next. It belongs to one thread and one font.
///
/// A name here is a serial number between two marks. `SVGDocument` gives it its final form in each file.
final class SVGStock {
  /// An image in a box. The stock keeps no image alive.
  struct FittedImage: Hashable {
    let serial: Int
    let box: Point
  }

  /// Elements, and the size that they fill.
  typealias Drawn = (text: String, size: Point)

  /// No markup has this byte.
  static let nameMark: UInt8 = 1
  private static let mostBytes: Int = 4 << 20

  var arts: [Art.Key: String] = [:]
  var images: [FittedImage: Drawn] = [:]
  var glyphs: [Path: (name: String, reach: Reach)] = [:]
  /// Whether it holds something that the next file must draw anew.
  var isSpent: Bool = false

  private var names: [String: String] = [:]
  private var definitions: [Int: String] = [:]
  private var lastSerial: Int = 0
  private var byteCount: Int = 0

  func makeName() -> String {
    lastSerial += 1
    let mark = String(Unicode.Scalar(Self.nameMark))
    return mark + String(lastSerial) + mark
  }

  /// - Parameter rest: What follows the element's name.
  func define(_ element: String, rest: String) -> String {
    let key = element + rest
    if let known = names[key] { return known }
    let name = makeName()
    names[key] = name
    definitions[lastSerial] = "<\(element) id=\"\(name)\"\(rest)\n"
    byteCount += 2 * key.utf8.count + 256
    return name
  }

  func definition(of serial: Int) -> String? { definitions[serial] }

  /// Between two files, a full stock starts over.
  func prune() {
    guard isSpent || byteCount + 128 * arts.count > Self.mostBytes else { return }
    (arts, images, glyphs, names, definitions) = ([:], [:], [:], [:], [:])
    (isSpent, byteCount) = (false, 0)
  }
}

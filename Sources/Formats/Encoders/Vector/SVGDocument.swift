import CZlib
import Drawing
import Libc
import PlainText
import Streams

/// An SVG file in the making. It gets those definitions of its stock that its body and its style sheet name.
struct SVGDocument {
  let stock: SVGStock
  private var rules: String = ""
  private var animations: [String: String] = [:]

  init(stock: SVGStock) {
    self.stock = stock
    stock.prune()
  }

  /// One that nothing else in the file has.
  mutating func makeName() -> String { stock.makeName() }

  /// The name of an element, which is defined unless an equal one has been.
  mutating func define(_ element: String, attributes: String = "", content: String = "") -> String {
    stock.define(element, rest: attributes + (content.isEmpty ? "/>" : ">\(content)</\(element)>"))
  }

  /// The name of an animation, which is defined unless an equal one has been.
  mutating func define(keyframes: String) -> String {
    if let known = animations[keyframes] { return known }
    let name = makeName()
    animations[keyframes] = name
    add(rule: "@keyframes \(name){\(keyframes)}")
    return name
  }

  mutating func add(rule: String) { rules += rule + "\n" }

  /// An element that shows a definition.
  static func use(_ name: String, _ attributes: String = "") -> String {
    "<use xlink:href=\"#\(name)\"\(attributes)/>"
  }

  func write(_ body: String, bounds: Rect, metadata: Metadata, to sink: any ByteSink) throws {
    try sink.write(
      """
      \(Maker.svgOpening) \
      width="\(bounds.width)px" height="\(bounds.height)px" viewBox="0 0 \(bounds.width) \(bounds.height)" \
      version="1.1">\(Maker.svg)
      """)
    for case (let element, let text?) in [("title", metadata.title), ("desc", metadata.description)] {
      try sink.write("<\(element)>\(text.xmlEscaped)</\(element)>\n")
    }
    var linker = Linker(stock: stock)
    let style = linker.link(rules.isEmpty ? "" : "<style>\n\(rules)</style>\n")
    let shown = linker.link(body)
    var content = style
    content += "<defs>\n".utf8
    content += linker.definitions
    content += "</defs>\n".utf8
    content += shown
    content += "</svg>\n".utf8
    try sink.write(Linker.tagged(content))
  }
}

/// Numbers the names of one file in the order of their use, so that its bytes do not depend on what the stock
/// has seen before, and gathers their definitions.
private struct Linker {
  /// Keeps the place of a tag that is made from the whole file. Several files can then be pasted into one web
  /// page without taking each other's definitions.
  private static let blankTag: [UInt8] = Array(repeating: SVGStock.nameMark, count: 6)
  private static let digits: [UInt8] = Array(
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ".utf8)

  let stock: SVGStock
  private(set) var definitions: [UInt8] = []
  private var numbers: [Int: Int] = [:]

  init(stock: SVGStock) { self.stock = stock }

  mutating func link(_ text: String) -> [UInt8] {
    var text = text
    return text.withUTF8 { bytes in
      var linked: [UInt8] = []
      linked.reserveCapacity(bytes.count + bytes.count / 8)
      var start = 0
      while let mark = Self.nextMark(in: bytes, from: start),
        let end = Self.nextMark(in: bytes, from: mark + 1)
      {
        linked += UnsafeBufferPointer(rebasing: bytes[start..<mark])
        linked += Self.blankTag
        var number = number(of: bytes[mark + 1..<end].reduce(0) { $0 * 10 + Int($1 - UInt8(ascii: "0")) })
        repeat {
          linked.append(Self.digits[number % 36])
          number /= 36
        } while number > 0
        start = end + 1
      }
      linked += UnsafeBufferPointer(rebasing: bytes[start...])
      return linked
    }
  }

  private mutating func number(of serial: Int) -> Int {
    if let known = numbers[serial] { return known }
    let number = numbers.count
    numbers[serial] = number
    if let definition = stock.definition(of: serial) {
      let linked = link(definition)
      definitions += linked
    }
    return number
  }

  /// The tag is a letter and five digits of a checksum, which unlike Swift's hash is the same in every run.
  static func tagged(_ content: consuming [UInt8]) -> [UInt8] {
    let checksum = Int(crc32_z(0, content, content.count))
    let tag =
      [UInt8(ascii: "p")]
      + sequence(first: checksum) { $0 / digits.count }.prefix(blankTag.count - 1).map {
        digits[$0 % digits.count]
      }
    content.withUnsafeMutableBufferPointer { bytes in
      var start = 0
      while let mark = nextMark(in: UnsafeBufferPointer(bytes), from: start) {
        for (offset, byte) in tag.enumerated() { bytes[mark + offset] = byte }
        start = mark + tag.count
      }
    }
    return content
  }

  private static func nextMark(in bytes: UnsafeBufferPointer<UInt8>, from start: Int) -> Int? {
    guard let base = bytes.baseAddress else { return nil }
    return memchr(base + start, Int32(SVGStock.nameMark), bytes.count - start).map {
      UnsafeRawPointer($0) - UnsafeRawPointer(base)
    }
  }
}

/// Writes files into one tar stream. Owners and times are zero, so that it is repeatable.
package struct TarWriter {
  private static let block: Int = 512
  private let sink: any ByteSink

  package init(_ sink: any ByteSink) { self.sink = sink }

  package func add(_ bytes: [UInt8], named name: String) throws {
    // GNU's way to carry a name that the header has no room for.
    if name.utf8.count > 100 { try entry(Array(name.utf8) + [0], name: "././@LongLink", type: "L") }
    try entry(bytes, name: name, type: "0")
  }

  package func finish() throws { try sink.write([UInt8](repeating: 0, count: 2 * Self.block)) }

  private func entry(_ bytes: [UInt8], name: String, type: Unicode.Scalar) throws {
    var header = [UInt8](repeating: 0, count: Self.block)
    func put(_ text: some Collection<UInt8>, at offset: Int) {
      header.replaceSubrange(offset..<offset + text.count, with: text)
    }
    func put(octal value: Int, digits: Int, at offset: Int) {
      for digit in 0..<digits {
        header[offset + digits - 1 - digit] = UInt8(ascii: "0") + UInt8(value >> (3 * digit) & 7)
      }
    }
    put(name.utf8.prefix(100), at: 0)
    for (value, digits, offset) in [
      (0o644, 7, 100), (0, 7, 108), (0, 7, 116), (bytes.count, 11, 124), (0, 11, 136),
    ] {
      put(octal: value, digits: digits, at: offset)
    }
    put("        \(type)".utf8, at: 148)
    put("ustar  ".utf8, at: 257)
    put(octal: header.reduce(0) { $0 &+ Int($1) }, digits: 6, at: 148)
    header[154] = 0
    try sink.write(header)
    try sink.write(bytes)
    try sink.write([UInt8](repeating: 0, count: -bytes.count & (Self.block - 1)))
  }
}

/// Guesses the encoding of one game or row: UTF-8, else Windows-1251 or Windows-1252.
package enum LegacyText {
  /// The text in UTF-8, or nil if it is valid UTF-8 already.
  package static func converted(_ bytes: [UInt8]) -> [UInt8]? {
    guard bytes.reduce(0, |) >= 0x80 else { return nil }
    var (sequences, strays, index) = (0, 0, 0)
    while index < bytes.count {
      let length = sequenceLength(in: bytes, at: index)
      if length == 0 { strays += 1 } else if length > 1 { sequences += 1 }
      index += max(length, 1)
    }
    guard strays > 0 else { return nil }

    // Cyrillic letters can form UTF-8 by chance, so sequences are trusted only where they prevail.
    let isCyrillic = sequences < strays && looksCyrillic(bytes)
    let table = isCyrillic ? cyrillic : western
    var text: [UInt8] = []
    index = 0
    while index < bytes.count {
      let length = sequenceLength(in: bytes, at: index)
      if length == 1 || length > 1 && (!isCyrillic || bytes[index...].starts(with: "\u{FEFF}".utf8)) {
        text += bytes[index..<index + length]
        index += length
      } else {
        text += table[Int(bytes[index]) - 0x80]
        index += 1
      }
    }
    return text
  }

  package static func string(_ bytes: [UInt8]) -> String {
    String(decoding: converted(bytes) ?? bytes, as: UTF8.self)
  }

  /// Cyrillic words are runs of high bytes, while accented letters stand among ASCII ones.
  private static func looksCyrillic(_ bytes: [UInt8]) -> Bool {
    var score = 0
    for (one, other) in zip(bytes, bytes.dropFirst()) where max(one, other) >= 0xC0 {
      let lesser = min(one, other)
      score += lesser >= 0xC0 ? 1 : (0x61...0x7A).contains(lesser | 0x20) && lesser < 0x80 ? -1 : 0
    }
    return score > 0
  }

  /// The length of the well-formed UTF-8 sequence at an index, or 0.
  private static func sequenceLength(in bytes: [UInt8], at index: Int) -> Int {
    guard bytes[index] >= 0x80 else { return 1 }
    var (parser, rest) = (UTF8.ForwardParser(), bytes[index...].makeIterator())
    guard case .valid(let scalar) = parser.parseScalar(from: &rest) else { return 0 }
    return scalar.count
  }

  private static let western: [[UInt8]] = upperHalf(of: "WINDOWS-1252")
  private static let cyrillic: [[UInt8]] = upperHalf(of: "WINDOWS-1251")

  /// The UTF-8 for each byte from 0x80 up. Latin-1 stands in on a system without iconv's tables.
  private static func upperHalf(of encoding: String) -> [[UInt8]] {
    let bytes = Array(UInt8(0x80)...0xFF)
    let window = try? Window.text(bytes: bytes, name: encoding, encoding: encoding)
    let scalars = window.map { Array(String(decoding: $0.unread, as: UTF8.self).unicodeScalars) } ?? []
    return (scalars.count == bytes.count ? scalars : bytes.map { Unicode.Scalar($0) }).map {
      Array(String($0).utf8)
    }
  }
}

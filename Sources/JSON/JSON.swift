/// A JSON value. Objects keep their members in order.
package enum JSON: Equatable, Sendable {
  package struct Member: Equatable, Sendable {
    package let key: String
    package let value: JSON

    package init(_ key: String, _ value: JSON) {
      self.key = key
      self.value = value
    }
  }

  case null
  case bool(Bool)
  case number(Double)
  case string(String)
  case array([JSON])
  case object([Member])

  package init(_ string: String?) { self = string.map(JSON.string) ?? .null }
  package init(_ number: Int?) { self = number.map { .number(Double($0)) } ?? .null }

  /// An object's member; nil if there is none or it is null.
  package subscript(key: String) -> JSON? { members?.last { $0.key == key && $0.value != .null }?.value }

  package var members: [Member]? { if case .object(let members) = self { members } else { nil } }
  package var elements: [JSON]? { if case .array(let elements) = self { elements } else { nil } }
  package var string: String? { if case .string(let string) = self { string } else { nil } }
  package var number: Double? { if case .number(let number) = self { number } else { nil } }
  package var integer: Int? { number.flatMap { Int(exactly: $0) } }

  /// On one line. No control character is left as it is, so the text is safe on a terminal.
  package var text: String {
    var bytes: [UInt8] = []
    write(to: &bytes)
    return String(decoding: bytes, as: UTF8.self)
  }

  package func write(to bytes: inout [UInt8]) {
    switch self {
    case .null: bytes += "null".utf8
    case .bool(let value): bytes += String(value).utf8
    case .number(let value):
      bytes += (integer.map(String.init) ?? (value.isFinite ? String(value) : "null")).utf8
    case .string(let value): Self.write(value, to: &bytes)
    case .array(let elements):
      bytes.append(UInt8(ascii: "["))
      for (index, element) in elements.enumerated() {
        if index > 0 { Self.write(separator: ",", to: &bytes) }
        element.write(to: &bytes)
      }
      bytes.append(UInt8(ascii: "]"))
    case .object(let members):
      bytes.append(UInt8(ascii: "{"))
      for (index, member) in members.enumerated() {
        if index > 0 { Self.write(separator: ",", to: &bytes) }
        Self.write(member.key, to: &bytes)
        Self.write(separator: ":", to: &bytes)
        member.value.write(to: &bytes)
      }
      bytes.append(UInt8(ascii: "}"))
    }
  }

  private static func write(separator: Unicode.Scalar, to bytes: inout [UInt8]) {
    bytes.append(UInt8(ascii: separator))
    bytes.append(UInt8(ascii: " "))
  }

  private static func write(_ string: String, to bytes: inout [UInt8]) {
    bytes.append(UInt8(ascii: "\""))
    defer { bytes.append(UInt8(ascii: "\"")) }
    let isCopied = string.utf8.withContiguousStorageIfAvailable { text in
      guard text.allSatisfy({ (0x20..<0x7F).contains($0) && $0 != 0x22 && $0 != 0x5C }) else { return false }
      bytes += text
      return true
    }
    if isCopied == true { return }
    for scalar in string.unicodeScalars {
      switch scalar.value {
      case 0x22, 0x5C: bytes += [UInt8(ascii: "\\"), UInt8(scalar.value)]
      case 0x20..<0x7F: bytes.append(UInt8(scalar.value))
      case ..<0xA0, 0x2028...0x202E, 0x2066...0x2069:
        bytes += ("\\u" + String(scalar.value | 0x10000, radix: 16).dropFirst()).utf8
      default: bytes += String(scalar).utf8
      }
    }
  }
}

extension JSON: ExpressibleByDictionaryLiteral {
  package init(dictionaryLiteral elements: (String, JSON)...) { self = .object(elements.map(Member.init)) }
}

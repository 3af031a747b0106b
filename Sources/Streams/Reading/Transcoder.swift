import CIconv
import Libc

/// Turns text of a known encoding into UTF-8 through iconv. Bytes that mean nothing become U+FFFD.
package final class Transcoder: ByteSource {
  private let input: Window
  private let converter: iconv_t
  private let unitLength: Int
  private var converted: ArraySlice<UInt8> = []

  /// Whether iconv has an encoding of this name.
  package static func knows(_ encoding: String) -> Bool {
    open(encoding).map { iconv_close($0) } != nil
  }

  private static func open(_ encoding: String) -> iconv_t? {
    let converter = encoding.isEmpty ? nil : iconv_open("UTF-8", encoding)
    return Int(bitPattern: converter) == -1 ? nil : converter
  }

  init(_ input: Window, from encoding: String) throws(StreamError) {
    guard let converter = Self.open(encoding) else {
      throw StreamError(file: input.name, reason: "iconv knows no encoding named \(encoding)")
    }
    self.input = input
    self.converter = converter
    let name = encoding.uppercased().filter { $0 != "-" }
    unitLength = name.hasPrefix("UTF32") ? 4 : name.hasPrefix("UTF16") ? 2 : 1
  }

  deinit { iconv_close(converter) }

  package var progress: Double? { input.progress }

  package func read(into buffer: UnsafeMutableRawBufferPointer) throws(StreamError) -> Int {
    while converted.isEmpty, try !input.available().isEmpty { try convert() }
    let part = converted.prefix(buffer.count)
    buffer.copyBytes(from: part)
    converted = converted.dropFirst(part.count)
    return part.count
  }

  private func convert() throws(StreamError) {
    let bytes = input.unread
    var from = UnsafeMutableRawPointer(mutating: bytes.baseAddress)?.assumingMemoryBound(to: CChar.self)
    var (left, problem): (Int, Int32) = (bytes.count, 0)
    converted =
      [UInt8](unsafeUninitializedCapacity: 1 << 14) { output, count in
        var to = UnsafeMutableRawPointer(output.baseAddress)?.assumingMemoryBound(to: CChar.self)
        var room = output.count
        if iconv(converter, &from, &left, &to, &room) == -1 { problem = errno }
        count = output.count - room
      }[...]
    input.consume(bytes.count - left)
    if problem == EINVAL, !input.isAtEnd {
      try input.extend()
    } else if problem == EILSEQ || problem == EINVAL {
      input.consume(unitLength)
      converted += "\u{FFFD}".utf8
    }
  }
}

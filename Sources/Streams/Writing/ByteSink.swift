/// Takes the bytes of one output, in order.
package protocol ByteSink: AnyObject {
  func write(_ bytes: UnsafeRawBufferPointer) throws
}

extension ByteSink {
  package func write(_ bytes: [UInt8]) throws { try bytes.withUnsafeBytes(write) }

  package func write(_ text: String) throws {
    var text = text
    try text.withUTF8 { try write(UnsafeRawBufferPointer($0)) }
  }
}

/// Collects an output in memory.
package final class MemorySink: ByteSink {
  /// The output grew past the sink's limit.
  package struct Overflow: Error {}

  package private(set) var bytes: [UInt8] = []
  private let limit: Int

  package init(limit: Int = .max) { self.limit = limit }

  package func write(_ more: UnsafeRawBufferPointer) throws {
    guard more.count <= limit - bytes.count else { throw Overflow() }
    bytes.append(contentsOf: more)
  }
}

/// Takes the bytes of one output, in order.
package protocol ByteSink: AnyObject {
  func write(_ bytes: UnsafeRawBufferPointer) throws
}

extension ByteSink {
  package func write(_ bytes: [UInt8]) throws { try bytes.withUnsafeBytes { try write($0) } }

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

/// Counts bytes on their way to another sink, or to none.
package final class CountingSink: ByteSink {
  package private(set) var count: Int = 0
  private let sink: (any ByteSink)?

  package init(_ sink: (any ByteSink)? = nil) { self.sink = sink }

  package func write(_ bytes: UnsafeRawBufferPointer) throws {
    try sink?.write(bytes)
    count += bytes.count
  }
}

/// Holds bytes that cannot be passed on until their number is known. Beyond a few megabytes they wait in
/// a temporary file, so that memory stays flat.
package final class HeldBytes: ByteSink {
  package private(set) var count: Int = 0

  private let memoryLimit: Int
  private var file: ScratchFile?
  /// What follows the file's bytes.
  private var recent: [UInt8] = []

  package init(memoryLimit: Int = 4 << 20) { self.memoryLimit = memoryLimit }

  package func write(_ bytes: UnsafeRawBufferPointer) throws {
    if recent.count + bytes.count > memoryLimit, !recent.isEmpty {
      file = try file ?? ScratchFile()
      try file?.write(recent)
      recent.removeAll(keepingCapacity: true)
    }
    recent.append(contentsOf: bytes)
    count += bytes.count
  }

  package func copy(to sink: any ByteSink) throws {
    _ = try file?.copy(to: sink)
    try sink.write(recent)
  }
}

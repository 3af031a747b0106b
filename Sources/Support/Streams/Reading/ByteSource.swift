import Libc
import PlainText

/// Bytes that are read once, from start to end.
package protocol ByteSource: AnyObject {
  /// Fills the start of a buffer and returns how many bytes that took: 0 only at the end.
  func read(into buffer: UnsafeMutableRawBufferPointer) throws(StreamError) -> Int
  /// How much has been read, from 0 to 1; nil if the length is unknown.
  var progress: Double? { get }
}

final class FileSource: ByteSource {
  private let descriptor: Int32
  private let name: String

  /// - Parameter path: A file, or "-" for standard input.
  init(path: String, name: String) throws(StreamError) {
    self.name = name
    descriptor = path == "-" ? dup(STDIN_FILENO) : open(path.system, O_RDONLY | O_CLOEXEC)
    if descriptor < 0 { throw .system("open", file: name) }
  }

  deinit { if descriptor >= 0 { close(descriptor) } }

  var progress: Double? {
    var status = stat()
    guard fstat(descriptor, &status) == 0, status.st_mode & S_IFMT == S_IFREG, status.st_size > 0 else {
      return nil
    }
    return Double(lseek(descriptor, 0, SEEK_CUR)) / Double(status.st_size)
  }

  func read(into buffer: UnsafeMutableRawBufferPointer) throws(StreamError) -> Int {
    while true {
      let count = Libc.read(descriptor, buffer.baseAddress, buffer.count)
      if count >= 0 { return count }
      if errno != EINTR { throw .system("read", file: name) }
    }
  }
}

final class MemorySource: ByteSource {
  private var rest: ArraySlice<UInt8>

  let progress: Double? = nil

  init(_ bytes: [UInt8]) { rest = bytes[...] }

  func read(into buffer: UnsafeMutableRawBufferPointer) -> Int {
    let part = rest.prefix(buffer.count)
    part.withUnsafeBytes(buffer.copyMemory)
    rest = rest.dropFirst(part.count)
    return part.count
  }
}

import Libc

/// A file that appears whole or not at all. Bytes go to a hidden file beside it, which `commit` renames;
/// without a commit, an older file of that name stays as it was. Standard output, devices and pipes are
/// written directly.
package final class OutputFile: ByteSink {
  private let name: String
  private let target: String
  private var temporary: String?
  private var descriptor: Int32
  private var buffer: [UInt8] = []

  private static let bufferSize: Int = 1 << 16

  /// Makes missing folders.
  /// - Parameter path: A file, or "-" for standard output.
  package init(path: String) throws(StreamError) {
    name = path == "-" ? "standard output" : path
    var status = stat()
    let exists = path != "-" && stat(path, &status) == 0
    // Writing through a symbolic link changes the file it points to, and keeps the link.
    target = exists ? FilePath.resolved(path) : path
    if path == "-" {
      descriptor = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
    } else if exists, status.st_mode & S_IFMT != S_IFREG {
      descriptor = open(path, O_WRONLY | O_CLOEXEC)
    } else {
      let hidden = Temporaries.newPath(in: FilePath.folder(of: target))
      temporary = hidden
      let flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC
      descriptor = open(hidden, flags, 0o666)
      if descriptor < 0, errno == ENOENT {
        try FilePath.makeFolder(FilePath.folder(of: target))
        descriptor = open(hidden, flags, 0o666)
      }
      if exists, descriptor >= 0 { fchmod(descriptor, status.st_mode & 0o777) }
    }
    if descriptor < 0 { throw .system("write", file: name) }
  }

  deinit {
    if descriptor >= 0 { close(descriptor) }
    if let temporary { Temporaries.remove(temporary) }
  }

  /// Writes a whole file at once.
  package static func write(_ bytes: [UInt8], to path: String) throws {
    if path != "-", writeUnnamed(bytes, thenLinkTo: path) { return }
    let file = try OutputFile(path: path)
    try bytes.withUnsafeBytes(file.send)
    try file.commit()
  }

  /// Linux can make a file that has no name until it is whole. That touches a large folder once instead of
  /// four times, and a killed run leaves nothing behind. It fails if the name is taken.
  private static func writeUnnamed(_ bytes: [UInt8], thenLinkTo path: String) -> Bool {
    #if os(Linux)
      let (folder, unnamed) = (FilePath.folder(of: path), 0x40_0000 | O_DIRECTORY)
      guard !FilePath.exists(path) else { return false }
      let descriptor = open(folder.isEmpty ? "." : folder, unnamed | O_WRONLY | O_CLOEXEC, 0o666)
      guard descriptor >= 0 else { return false }
      defer { close(descriptor) }
      guard (try? bytes.withUnsafeBytes { try writeAll($0, to: descriptor, name: path) }) != nil else {
        return false
      }
      return linkat(AT_FDCWD, "/proc/self/fd/\(descriptor)", AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0
    #else
      return false
    #endif
  }

  package func write(_ bytes: UnsafeRawBufferPointer) throws {
    if buffer.count + bytes.count > Self.bufferSize { try flush() }
    if bytes.count >= Self.bufferSize { try send(bytes) } else { buffer.append(contentsOf: bytes) }
  }

  package func flush() throws {
    defer { buffer.removeAll(keepingCapacity: true) }
    try buffer.withUnsafeBytes(send)
  }

  /// Writes what is left and closes the file, which stays hidden until `commit`.
  package func finish() throws {
    guard descriptor >= 0 else { return }
    try flush()
    buffer = []
    defer { descriptor = -1 }
    if close(descriptor) != 0 { throw StreamError.system("write", file: name) }
  }

  /// Gives the file its name.
  package func commit() throws {
    try finish()
    guard let hidden = temporary else { return }
    if rename(hidden, target) != 0 { throw StreamError.system("write", file: name) }
    Temporaries.forget(hidden)
    temporary = nil
  }

  private func send(_ bytes: UnsafeRawBufferPointer) throws {
    try writeAll(bytes, to: descriptor, name: name)
  }
}

func writeAll(_ bytes: UnsafeRawBufferPointer, to descriptor: Int32, name: String) throws(StreamError) {
  guard let start = bytes.baseAddress else { return }
  var sent = 0
  while sent < bytes.count {
    let count = write(descriptor, start + sent, bytes.count - sent)
    if count >= 0 {
      sent += count
    } else if errno == EAGAIN {
      var waiting = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
      poll(&waiting, 1, -1)
    } else if errno != EINTR {
      throw .system("write", file: name)
    }
  }
}

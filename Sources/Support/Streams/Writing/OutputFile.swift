import Libc
import PlainText

/// A file that appears whole or not at all. Bytes go to a hidden file beside it, which `commit` renames;
/// without a commit, an older file of that name stays as it was. Open descriptors, devices and pipes are
/// written directly. Symbolic links are followed and stay.
package final class OutputFile: ByteSink {
  private let name: String
  private var descriptor: Int32 = -1
  /// The file that is being written, and the path that `commit` gives it.
  private var renaming: (hidden: String, target: String)?
  /// The older file, if it has the new one's bytes and so stays.
  private var kept: String?
  private var buffer: [UInt8] = []

  private static let bufferSize: Int = 1 << 16

  /// Makes missing folders, and refuses a read-only file.
  /// - Parameters:
  ///   - path: A file, or "-" for standard output.
  ///   - occupant: Of that path, if it has just been looked up.
  ///   - contents: All that will be written, if that is known. A file that has those bytes only gets a new date,
  ///     since replacing hundreds of frames keeps a disk busy for longer than drawing them takes.
  package init(path: String, occupant: Occupant? = nil, contents: [UInt8]? = nil) throws(StreamError) {
    name = path == "-" ? "standard output" : path
    let occupant = occupant ?? Occupant(of: path)
    var status = stat()
    if path == "-" {
      descriptor = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
    } else if occupant.isNothing {
      // A new name in a folder that exists needs no look at links, which counts in a million thumbnails.
      openHiddenFile(for: path, mode: 0o666)
      if descriptor < 0, errno == ENOENT { try open(FilePath.destination(of: path)) }
    } else if let older = occupant.file, !FilePath.folder(of: path).hasSuffix("/fd/") {
      try replace(path, older, by: contents)
    } else if stat(path.system, &status) == 0 || errno == ENOENT {
      // The system has followed the links first, so that its refusal of a loop or a stranger's link holds.
      try open(FilePath.destination(of: path))
    }
    if descriptor < 0, kept == nil { throw .system("write", file: name) }
  }

  deinit {
    if descriptor >= 0 { close(descriptor) }
    if let renaming { Temporaries.remove(renaming.hidden) }
  }

  /// Whether the bytes go to a terminal.
  package var isTerminal: Bool { renaming == nil && kept == nil && isatty(descriptor) == 1 }

  /// Deletes a file, unless it is a link or read-only. Returns whether it is gone.
  package static func remove(_ path: String) -> Bool {
    var status = stat()
    guard lstat(path.system, &status) == 0 else { return errno == ENOENT }
    return status.isRegularFile && status.st_mode & 0o222 != 0
      && (unlink(path.system) == 0 || errno == ENOENT)
  }

  /// - Parameter target: A path without links, as `FilePath.destination` gives.
  private func open(_ target: String) throws(StreamError) {
    var older = stat()
    if let named = NamedDescriptor(path: target) {
      descriptor = named.openForWriting()
    } else if stat(target.system, &older) != 0 {
      try FilePath.makeFolder(FilePath.folder(of: target))
      openHiddenFile(for: target, mode: 0o666)
    } else if !older.isRegularFile {
      descriptor = Libc.open(target.system, O_WRONLY | O_CLOEXEC)
    } else {
      try replace(target, older)
    }
  }

  private func replace(_ target: String, _ older: stat, by contents: [UInt8]? = nil) throws(StreamError) {
    // A rename asks only for the folder's permission, and root is never refused.
    guard older.st_mode & 0o222 != 0, access(target.system, W_OK) == 0 else {
      throw StreamError(file: name, reason: "cannot write: the file is read-only", code: EPERM)
    }
    if let contents, contents.count == older.st_size, Self.file(target, equals: MemorySource(contents)) {
      kept = target
      return
    }
    openHiddenFile(for: target, mode: 0o600)
    if descriptor >= 0 { takeOwnerAndMode(of: older) }
  }

  private func openHiddenFile(for target: String, mode: mode_t) {
    let hidden = Temporaries.create(in: FilePath.folder(of: target), mode: mode)
    descriptor = hidden.descriptor
    if descriptor >= 0 { renaming = (hidden.path, target) }
  }

  /// Only root may give a file away, but anyone may choose among their own groups.
  private func takeOwnerAndMode(of older: stat) {
    let sameOwner = uid_t.max
    if fchown(descriptor, older.st_uid, older.st_gid) != 0 { _ = fchown(descriptor, sameOwner, older.st_gid) }
    fchmod(descriptor, older.st_mode & 0o777)
  }

  package func write(_ bytes: UnsafeRawBufferPointer) throws {
    guard kept == nil else { return }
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

  /// Whether the file of its name has the very bytes that it was finished with.
  package var changesNothing: Bool {
    guard let (hidden, target) = renaming else { return kept != nil }
    return (try? FileSource(path: hidden, name: name)).map { Self.file(target, equals: $0) } ?? false
  }

  /// False also if either cannot be read.
  private static func file(_ path: String, equals source: any ByteSource) -> Bool {
    guard let file = try? FileSource(path: path, name: path) else { return false }
    let both = UnsafeMutableRawBufferPointer.allocate(byteCount: 2 * bufferSize, alignment: 16)
    defer { both.deallocate() }
    let halves = (
      UnsafeMutableRawBufferPointer(rebasing: both[..<bufferSize]),
      UnsafeMutableRawBufferPointer(rebasing: both[bufferSize...])
    )
    while let count = try? file.read(into: halves.0), (try? source.read(into: halves.1)) == count {
      guard count > 0, let start = both.baseAddress else { return true }
      guard memcmp(start, start + bufferSize, count) == 0 else { break }
    }
    return false
  }

  /// Gives the file its name.
  package func commit() throws {
    try finish()
    if let kept, utimes(kept.system, nil) != 0 { throw StreamError.system("write", file: name) }
    guard let (hidden, target) = renaming else { return }
    if rename(hidden.system, target.system) != 0 { throw StreamError.system("write", file: name) }
    Temporaries.forget(hidden)
    renaming = nil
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

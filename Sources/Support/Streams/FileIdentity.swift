import Libc
import PlainText

/// What two paths have in common when writing to one would change the other, however they are spelled.
package struct FileIdentity: Hashable, Sendable {
  private enum Whereabouts: Hashable {
    case existing(device: dev_t, inode: ino_t)
    /// In bytes, since strings that differ only in their Unicode normal form name different files.
    case planned(path: [UInt8])
  }

  private let whereabouts: Whereabouts

  /// Nil unless it is a regular file: nothing else holds data that an output could destroy.
  /// - Parameter path: A file, or "-" for standard input.
  package init?(input path: String) {
    var status = stat()
    let exists = (path == "-" ? fstat(STDIN_FILENO, &status) : stat(path.system, &status)) == 0
    guard exists, status.isRegularFile else { return nil }
    whereabouts = .existing(device: status.st_dev, inode: status.st_ino)
  }

  /// Nil for a character device such as a terminal, which any number of outputs may share.
  /// - Parameters:
  ///   - path: A file that need not exist yet, or "-" for standard output.
  ///   - occupant: Of that path, if it is known.
  package init?(output path: String, occupant: Occupant? = nil) {
    var status = stat()
    if let file = occupant?.file {
      status = file
    } else if path == "-" {
      guard fstat(STDOUT_FILENO, &status) == 0 else { return nil }
    } else if stat(path.system, &status) != 0 {
      // "missing/../file" may still lead to a file that exists.
      let destination = FilePath.destination(of: path)
      guard stat(destination.system, &status) == 0 else {
        whereabouts = .planned(path: Array(destination.utf8))
        return
      }
    }
    guard status.st_mode & S_IFMT != S_IFCHR else { return nil }
    whereabouts = .existing(device: status.st_dev, inode: status.st_ino)
  }
}

extension stat {
  var isRegularFile: Bool { st_mode & S_IFMT == S_IFREG }
}

import Libc
import PlainText

/// What has a name. The system is asked once, and all who decide about writing there share the answer.
package struct Occupant {
  /// Whether nothing has, not even a link that leads nowhere. Of a path that climbs out of a missing folder, that
  /// cannot be told.
  package let isNothing: Bool
  /// Nil unless it is a regular file, and no link to one.
  let file: stat?

  /// - Parameter path: A file, or "-" for standard output.
  package init(of path: String) {
    var status = stat()
    let name = path.system
    let exists = path == "-" || lstat(name, &status) == 0
    isNothing = !exists && errno == ENOENT && strstr(name, "../") == nil
    file = exists && status.isRegularFile ? status : nil
  }
}

import Libc
import PlainText

/// Where programs' data is installed, by the XDG Base Directory rules. GLib would keep its first answer for the
/// life of the process, which may be a notebook's, and would take relative paths.
package enum DataFolders {
  /// The user's own comes first.
  package static var all: [String] {
    func absolute(_ path: String) -> String? { path.utf8.first == UInt8(ascii: "/") ? path : nil }
    func variable(_ name: String) -> String { getenv(name).map { String(system: $0) } ?? "" }
    let own =
      absolute(variable("XDG_DATA_HOME"))
      ?? absolute(variable("HOME")).map { FilePath.join($0, ".local/share") }
    let shared = variable("XDG_DATA_DIRS").split(separator: ":").compactMap { absolute(String($0)) }
    return (own.map { [$0] } ?? []) + (shared.isEmpty ? ["/usr/local/share", "/usr/share"] : shared)
  }
}

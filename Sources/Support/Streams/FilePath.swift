import CGLib
import Libc
import PlainText

/// The few things that are asked of paths, which stay plain strings. GLib looks at the disk: Pango has
/// loaded it anyway, while Foundation would add to every start.
package enum FilePath {
  private static let slash: UInt8 = UInt8(ascii: "/")

  /// The folder, with a slash at its end; empty for a bare name.
  package static func folder(of path: String) -> String {
    path.utf8.lastIndex(of: slash).map { String(decoding: path.utf8[...$0], as: UTF8.self) } ?? ""
  }

  /// Empty for a path that ends in a slash.
  package static func name(of path: String) -> String {
    String(decoding: path.utf8.dropFirst(folder(of: path).utf8.count), as: UTF8.self)
  }

  /// What follows the name's last dot, in lower case; empty if there is none.
  package static func suffix(of path: String) -> String {
    let name = name(of: path)
    return name.dropFirst().lastIndex(of: ".").map { name[$0...].dropFirst().lowercased() } ?? ""
  }

  /// The name without its extension, and without that of a compressor: "games" for "a/games.pgn.zst".
  package static func stem(of path: String) -> String {
    let name = name(of: path)
    let suffix = suffix(of: path)
    guard !suffix.isEmpty else { return name }
    let shorter = String(name.dropLast(suffix.count + 1))
    return ["gz", "bz2", "xz", "zst"].contains(suffix) ? stem(of: shorter) : shorter
  }

  /// For where "-" is a name like any other, and not standard input or output.
  package static func neverStandardStream(_ path: String) -> String { path == "-" ? "./-" : path }

  /// An absolute path stays as it is, and an empty one gives the folder with a slash at its end.
  package static func join(_ folder: String, _ path: String) -> String {
    if folder.isEmpty || path.utf8.first == slash { return path }
    return folder.utf8.last == slash ? folder + path : folder + "/" + path
  }

  /// The absolute path without links, or the path itself if it does not exist.
  package static func resolved(_ path: String) -> String { taking(realpath(path.system, nil)) ?? path }

  /// The absolute path without links at which an output would be made, whether or not it or its folders
  /// exist. The name of an open descriptor is not followed further.
  package static func destination(of path: String) -> String {
    func components(_ path: String) -> [String] {
      path.utf8.split(separator: slash).map { String(decoding: $0, as: UTF8.self) }
    }
    var walked = path.utf8.first == slash ? [] : components(resolved("."))
    var ahead = components(path)[...]
    var linksLeft = 40
    var current: String { "/" + walked.joined(separator: "/") }
    while let name = ahead.popFirst() {
      if name == ".." { _ = walked.popLast() }
      if name == ".." || name == "." { continue }
      walked.append(name)
      if ahead.isEmpty, NamedDescriptor(path: current) != nil { break }
      guard linksLeft > 0, let target = taking(g_file_read_link(current.system, nil)) else { continue }
      linksLeft -= 1
      walked.removeLast(target.utf8.first == slash ? walked.count : 1)
      ahead = components(target) + ahead
    }
    return current
  }

  package static func exists(_ path: String) -> Bool { g_file_test(path.system, G_FILE_TEST_EXISTS) != 0 }

  /// In bytes; nil if there is no such file.
  package static func size(of path: String) -> Int? {
    var status = stat()
    return stat(path.system, &status) == 0 ? Int(status.st_size) : nil
  }

  package static func isFolder(_ path: String) -> Bool { g_file_test(path.system, G_FILE_TEST_IS_DIR) != 0 }

  /// Whether the disk that a folder is on, or will be on, takes "a" and "A" for the same name.
  package static func ignoresCase(at path: String) -> Bool {
    guard path.isEmpty || isFolder(path) else {
      return ignoresCase(at: folder(of: String(decoding: path.utf8.dropLast(), as: UTF8.self)))
    }
    let (probe, descriptor) = Temporaries.create(in: path, mode: 0o600)
    defer { Temporaries.remove(probe) }
    if descriptor >= 0 { close(descriptor) }
    return exists(join(path, name(of: probe).uppercased()))
  }

  /// Seconds since the file was last written.
  static func age(of path: String) -> Int {
    var status = stat()
    guard stat(path.system, &status) == 0 else { return 0 }
    #if canImport(Darwin)
      return time(nil) - status.st_mtimespec.tv_sec
    #else
      return time(nil) - status.st_mtim.tv_sec
    #endif
  }

  /// Makes a folder and the folders above it.
  package static func makeFolder(_ path: String) throws(StreamError) {
    guard path.isEmpty || g_mkdir_with_parents(path.system, 0o777) == 0 else {
      throw .system("make the folder", file: path)
    }
  }

  /// The names in a folder, sorted, without hidden ones.
  package static func names(in folder: String) -> [String] {
    var names: [String] = []
    visitNames(in: folder) { if !$0.hasPrefix(".") { names.append($0) } }
    return names.sorted()
  }

  static func visitNames(in folder: String, _ visit: (String) -> Void) {
    guard let entries = g_dir_open((folder.isEmpty ? "." : folder).system, 0, nil) else { return }
    defer { g_dir_close(entries) }
    while let name = g_dir_read_name(entries) { visit(String(system: name)) }
  }
}

/// Frees a string that a C function has made.
func taking(_ text: UnsafeMutablePointer<CChar>?) -> String? {
  defer { g_free(text) }
  return text.map { String(system: $0) }
}

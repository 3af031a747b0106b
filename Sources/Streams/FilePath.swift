import Libc

/// The few things that are asked of paths, which stay plain strings.
package enum FilePath {
  private static let slash: UInt8 = UInt8(ascii: "/")

  /// Everything up to and including the last slash; empty for a bare name.
  package static func folder(of path: String) -> String {
    path.utf8.lastIndex(of: slash).map { String(decoding: path.utf8[...$0], as: UTF8.self) } ?? ""
  }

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
    let (name, suffix) = (name(of: path), suffix(of: path))
    guard !suffix.isEmpty, let dot = name.lastIndex(of: ".") else { return name }
    return ["gz", "bz2", "zst"].contains(suffix) ? stem(of: String(name[..<dot])) : String(name[..<dot])
  }

  package static func join(_ folder: String, _ path: String) -> String {
    if folder.isEmpty || path.utf8.first == slash { return path }
    return folder.utf8.last == slash ? folder + path : folder + "/" + path
  }

  /// The absolute path without links, or the path itself if it does not exist.
  package static func resolved(_ path: String) -> String {
    guard let real = realpath(path, nil) else { return path }
    defer { free(real) }
    return String(cString: real)
  }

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
      guard linksLeft > 0, let target = target(ofLink: current) else { continue }
      linksLeft -= 1
      walked.removeLast(target.utf8.first == slash ? walked.count : 1)
      ahead = components(target) + ahead
    }
    return current
  }

  private static func target(ofLink path: String) -> String? {
    var bytes = [CChar](repeating: 0, count: Int(PATH_MAX))
    let count = readlink(path, &bytes, bytes.count)
    return count > 0 ? bytes[..<count].withUnsafeBytes { String(decoding: $0, as: UTF8.self) } : nil
  }

  package static func exists(_ path: String) -> Bool { access(path, F_OK) == 0 }

  package static func isFolder(_ path: String) -> Bool {
    var status = stat()
    return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
  }

  /// Whether the disk that a folder is on, or will be on, takes "a" and "A" for the same name.
  package static func ignoresCase(at path: String) -> Bool {
    guard path.isEmpty || isFolder(path) else {
      return ignoresCase(at: folder(of: String(decoding: path.utf8.dropLast(), as: UTF8.self)))
    }
    let probe = Temporaries.newPath(in: path)
    defer { Temporaries.remove(probe) }
    close(open(probe, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600))
    return exists(join(path, name(of: probe).uppercased()))
  }

  /// Seconds since the file was last written.
  static func age(of path: String) -> Int {
    var status = stat()
    guard stat(path, &status) == 0 else { return 0 }
    #if canImport(Darwin)
      return time(nil) - status.st_mtimespec.tv_sec
    #else
      return time(nil) - status.st_mtim.tv_sec
    #endif
  }

  /// Makes a folder and the folders above it.
  package static func makeFolder(_ path: String) throws(StreamError) {
    guard !path.isEmpty, !isFolder(path) else { return }
    try makeFolder(folder(of: String(decoding: path.utf8.dropLast(), as: UTF8.self)))
    guard mkdir(path, 0o777) != 0 else { return }
    let failure = StreamError.system("make the folder", file: path)
    if !isFolder(path) { throw failure }
  }

  /// The names in a folder, sorted, without hidden ones.
  package static func names(in folder: String) -> [String] {
    var names: [String] = []
    visitNames(in: folder) { if !$0.hasPrefix(".") { names.append($0) } }
    return names.sorted()
  }

  static func visitNames(in folder: String, _ visit: (String) -> Void) {
    guard let stream = opendir(folder.isEmpty ? "." : folder) else { return }
    defer { closedir(stream) }
    while let name = readdir(stream)?.pointer(to: \.d_name) {
      visit(String(cString: UnsafeRawPointer(name).assumingMemoryBound(to: CChar.self)))
    }
  }
}

import Libc
import Threads

/// The hidden files that outputs are written to before they get their names.
package enum Temporaries {
  private static let prefix: String = ".pgn2gif-"
  private static let salt: String = String(UInt32.random(in: 0 ... .max), radix: 36)
  private static let state: Locked<(count: Int, paths: Set<String>)> = Locked((0, []))

  /// A path that no file has. `removeAll` deletes the file until it is forgotten.
  package static func newPath(in folder: String) -> String {
    state.withLock {
      $0.count += 1
      // A fork inherits the salt and the count, so the process is asked for its number each time.
      let path = FilePath.join(folder, "\(prefix)\(getpid())-\(salt)-\($0.count)")
      $0.paths.insert(path)
      return path
    }
  }

  static func forget(_ path: String) { _ = state.withLock { $0.paths.remove(path) } }

  package static func remove(_ path: String) {
    unlink(path)
    forget(path)
  }

  /// Deletes every unfinished file and ends the process while no new one can be named.
  package static func removeAll(then end: () -> Void) {
    state.withLock {
      for path in $0.paths { unlink(path) }
      end()
    }
  }

  /// Deletes what killed runs left in a folder. Only old files go: other runs may share the folder.
  package static func sweep(_ folder: String, olderThan seconds: Int = 60) {
    FilePath.visitNames(in: folder) { name in
      guard name.hasPrefix(prefix), let owner = pid_t(name.dropFirst(prefix.count).prefix { $0 != "-" })
      else {
        return
      }
      let path = FilePath.join(folder, name)
      let isOrphan = kill(owner, 0) != 0 && errno == ESRCH
      if isOrphan, FilePath.age(of: path) >= seconds { unlink(path) }
    }
  }
}

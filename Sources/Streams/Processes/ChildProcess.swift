import Libc
import Threads

/// Another program, started without a shell. It and whatever it starts end with this object at the latest.
package final class ChildProcess {
  package struct Exit: CustomStringConvertible, Sendable {
    fileprivate let status: Int32

    package var isSuccess: Bool { status == 0 }
    /// "exited with status 3", "was ended by signal 9".
    package var description: String {
      status & 0x7F == 0 ? "exited with status \(status >> 8 & 0xFF)" : "was ended by signal \(status & 0x7F)"
    }
  }

  package enum Reading: Equatable {
    case bytes([UInt8])
    case timedOut
    case closed
  }

  /// Also keeps one thread from starting a child while another's descriptors can still be inherited.
  private static let running: Locked<Set<pid_t>> = Locked([])

  private let id: pid_t
  /// A socket to its input and output: unlike a pipe, it can be written without risking SIGPIPE.
  private let channel: Int32
  private var exit: Exit?

  /// The path of a program, looked up on the PATH unless its name has a slash.
  package static func find(_ name: String, alsoIn folders: [String] = []) -> String? {
    let path = getenv("PATH").map { String(cString: $0) } ?? "/usr/bin:/bin"
    let candidates =
      name.contains("/")
      ? [name] : (path.split(separator: ":").map(String.init) + folders).map { FilePath.join($0, name) }
    return candidates.first { access($0, X_OK) == 0 && !FilePath.isFolder($0) }
  }

  /// For a program that is being interrupted. No child can be started while `end` runs.
  package static func killAll(then end: () -> Void) {
    running.withLock {
      for id in $0 { kill(-id, SIGKILL) }
      end()
    }
  }

  /// - Parameter errors: Takes both its output and its errors. Without it, its output can be received and
  ///   its errors are dropped.
  package init(_ program: String, _ arguments: [String] = [], errors: ScratchFile? = nil) throws(StreamError)
  {
    (id, channel) = try Self.running.withLock { running throws(StreamError) in
      var ends: [Int32] = [0, 0]
      #if canImport(Glibc)
        let type = Int32(SOCK_STREAM.rawValue)
      #else
        let type = SOCK_STREAM
      #endif
      guard socketpair(AF_UNIX, type, 0, &ends) == 0 else { throw .system("start", file: program) }
      defer { close(ends[1]) }
      for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
      _ = fcntl(ends[0], F_SETFL, O_NONBLOCK)
      var id: pid_t = 0
      let code = Self.spawn(&id, [program] + arguments, channel: ends[1], errors: errors?.descriptor)
      guard code == 0 else {
        close(ends[0])
        throw .system("start", file: program, code: code)
      }
      running.insert(id)
      return (id, ends[0])
    }
  }

  deinit {
    _ = stop(grace: 0)
    close(channel)
  }

  /// Returns false if the program has stopped reading, or takes nothing for `timeout` seconds.
  package func send(_ bytes: [UInt8], timeout: Double) -> Bool {
    var rest = bytes[...]
    while !rest.isEmpty {
      let count = rest.withUnsafeBytes { Libc.send(channel, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL)) }
      guard
        count >= 0
          || (errno == EAGAIN || errno == EINTR) && wait(for: POLLOUT, until: Stopwatch.now + timeout)
      else { return false }
      rest = rest.dropFirst(max(count, 0))
    }
    return true
  }

  /// - Parameter deadline: On the `Stopwatch`.
  package func receive(until deadline: Double) -> Reading {
    while wait(for: POLLIN, until: deadline) {
      var bytes = [UInt8](repeating: 0, count: 1 << 14)
      let count = read(channel, &bytes, bytes.count)
      if count > 0 { return .bytes(Array(bytes[..<count])) }
      if count == 0 || errno != EAGAIN && errno != EINTR { return .closed }
    }
    return .timedOut
  }

  /// Ends its input, gives it some seconds to leave, and then kills it.
  package func stop(grace: Double) -> Exit {
    if let exit { return exit }
    shutdown(channel, Int32(SHUT_WR))
    var (status, hasLeft): (Int32, Bool) = (0, false)
    let deadline = Stopwatch.now + grace
    while !hasLeft, Stopwatch.now < deadline {
      hasLeft = waitpid(id, &status, WNOHANG) != 0
      if !hasLeft { usleep(2000) }
    }
    kill(-id, SIGKILL)
    while !hasLeft { hasLeft = waitpid(id, &status, 0) >= 0 || errno != EINTR }
    _ = Self.running.withLock { $0.remove(id) }
    exit = Exit(status: status)
    return Exit(status: status)
  }

  private func wait(for event: Int32, until deadline: Double) -> Bool {
    var request = pollfd(fd: channel, events: Int16(event), revents: 0)
    while case let left = deadline - Stopwatch.now, left > 0 {
      if poll(&request, 1, Int32(min(left, 1000) * 1000) + 1) > 0 { return true }
    }
    return false
  }

  /// The child gets a process group of its own, and signals as if we had not changed any.
  private static func spawn(_ id: inout pid_t, _ words: [String], channel: Int32, errors: Int32?) -> Int32 {
    #if canImport(Darwin)
      var (actions, attributes): (posix_spawn_file_actions_t?, posix_spawnattr_t?) = (nil, nil)
    #else
      var (actions, attributes) = (posix_spawn_file_actions_t(), posix_spawnattr_t())
    #endif
    posix_spawn_file_actions_init(&actions)
    posix_spawnattr_init(&attributes)
    let arguments = words.map { strdup($0) }
    defer {
      for argument in arguments { free(argument) }
      posix_spawnattr_destroy(&attributes)
      posix_spawn_file_actions_destroy(&actions)
    }
    posix_spawn_file_actions_adddup2(&actions, channel, STDIN_FILENO)
    posix_spawn_file_actions_adddup2(&actions, errors ?? channel, STDOUT_FILENO)
    if let errors {
      posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO)
    } else {
      posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0)
    }
    var signals = sigset_t()
    sigemptyset(&signals)
    posix_spawnattr_setsigmask(&attributes, &signals)
    sigaddset(&signals, SIGPIPE)
    posix_spawnattr_setsigdefault(&attributes, &signals)
    posix_spawnattr_setflags(
      &attributes, Int16(POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))
    // Swift's C library module does not offer `environ` on every platform.
    let environment = dlsym(dlopen(nil, RTLD_NOW), "environ")?.load(
      as: UnsafePointer<UnsafeMutablePointer<CChar>?>?.self)
    return posix_spawn(&id, words[0], &actions, &attributes, arguments + [nil], environment)
  }
}

import Libc
import Streams
import Threads

/// Leaves nothing behind when the user presses Ctrl-C.
enum Signals {
  /// Call before any other thread exists, so that all inherit the mask.
  static func install() {
    // A closed pipe and a size limit then fail the write, which gets a message.
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
    var signals = sigset_t()
    sigemptyset(&signals)
    for number in [SIGINT, SIGTERM, SIGHUP] where !isIgnored(number) { sigaddset(&signals, number) }
    pthread_sigmask(SIG_BLOCK, &signals, nil)
    // An ordinary thread may take locks and allocate, which a signal handler may not.
    let waiter = Thread { [signals] in
      var (signals, number): (sigset_t, Int32) = (signals, 0)
      sigwait(&signals, &number)
      Terminal.progress("")
      ChildProcess.killAll {
        Temporaries.removeAll {
          pthread_sigmask(SIG_UNBLOCK, &signals, nil)
          raise(number)
        }
      }
    }
    if waiter == nil { pthread_sigmask(SIG_UNBLOCK, &signals, nil) }
  }

  /// As SIGHUP is under nohup.
  private static func isIgnored(_ number: Int32) -> Bool {
    let previous = signal(number, SIG_IGN)
    signal(number, previous)
    return previous != nil
  }
}

/// A value that one thread at a time may use. Unlike the standard library's `Mutex`, its lock is one that
/// the thread sanitizer can see.
package final class Locked<Value>: @unchecked Sendable {
  private let monitor: Monitor = Monitor()
  private var value: Value

  package init(_ value: Value) { self.value = value }

  package func withLock<Result, Failure>(_ body: (inout Value) throws(Failure) -> Result) throws(Failure)
    -> Result
  {
    try monitor.withLock { () throws(Failure) in try body(&value) }
  }
}

import Libc

/// The stack of the host's thread. Where it is large, a call spares itself a thread of its own, which costs as
/// much as a small picture does.
enum HostStack {
  /// A little less than `Thread` gives, so that a usual stack of 8 MiB will do.
  private static let enough: Int = 7 << 20

  /// Whether the calling thread has room for all that Cairo, Pango and librsvg may need.
  static var isLarge: Bool {
    var local = 0
    let here = withUnsafeMutablePointer(to: &local) { Int(bitPattern: $0) }
    // A coroutine's stack lies elsewhere, and its size is unknown.
    return bounds.contains(here) && here - bounds.lowerBound >= enough
  }

  #if os(Linux)
    /// Each thread keeps its bounds, since for the main thread the C library reads them from a file.
    private static let key: pthread_key_t? = {
      var key = pthread_key_t()
      return pthread_key_create(&key) { $0?.deallocate() } == 0 ? key : nil
    }()

    private static var bounds: Range<Int> {
      guard let key else { return 0..<0 }
      if let known = pthread_getspecific(key) { return known.load(as: Range<Int>.self) }
      let slot = UnsafeMutablePointer<Range<Int>>.allocate(capacity: 1)
      let bounds = queryBounds()
      slot.initialize(to: bounds)
      if pthread_setspecific(key, slot) != 0 { slot.deallocate() }
      return bounds
    }

    private static func queryBounds() -> Range<Int> {
      typealias Query = @convention(c) (pthread_t, UnsafeMutablePointer<pthread_attr_t>) -> Int32
      var attributes = pthread_attr_t()
      guard let symbol = dlsym(nil, "pthread_getattr_np"),
        unsafeBitCast(symbol, to: Query.self)(pthread_self(), &attributes) == 0
      else { return 0..<0 }
      defer { pthread_attr_destroy(&attributes) }
      var start: UnsafeMutableRawPointer?
      var size = 0
      guard pthread_attr_getstack(&attributes, &start, &size) == 0 else { return 0..<0 }
      return Int(bitPattern: start)..<Int(bitPattern: start) + size
    }
  #else
    private static let bounds: Range<Int> = 0..<0
  #endif
}

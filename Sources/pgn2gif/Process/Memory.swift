import Libc

enum Memory {
  /// Each game takes and frees a few megabytes. glibc would hand them back to the kernel in between, and
  /// faulting them in again costs a tenth of a game's time.
  static func keepFreedPages() {
    #if canImport(Glibc)
      typealias Tuner = @convention(c) (Int32, Int32) -> Int32
      guard let tune = dlsym(nil, "mallopt").map({ unsafeBitCast($0, to: Tuner.self) }) else { return }
      let trimThreshold: Int32 = -1
      let mapThreshold: Int32 = -3
      _ = tune(trimThreshold, 16 << 20)
      _ = tune(mapThreshold, 4 << 20)
    #endif
  }
}

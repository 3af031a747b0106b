/// Works through a stream on several threads and delivers the results in order, so that nothing depends on
/// how many threads there are. Only a few items are in flight at a time.
package final class Pipeline<Input, Output> {
  private let (source, sink): (Monitor, Monitor) = (Monitor(), Monitor())
  private let window: Int
  private var (issued, isExhausted): (Int, Bool) = (0, false)
  private var delivered: Int = 0
  private var finished: [Int: Result<Output, any Error>] = [:]
  private var failure: (any Error)?

  private init(window: Int) { self.window = window }

  /// The first error in the order of the input ends the run, after all that came before it is delivered.
  /// - Parameters:
  ///   - next: Called by one thread at a time.
  ///   - makeWorker: Called once on each thread. What it returns is used on that thread alone.
  ///   - deliver: Called by one thread at a time.
  package static func run(
    jobs: Int, next: @escaping () throws -> Input?, makeWorker: @escaping () -> (Input) throws -> Output,
    deliver: @escaping (Output) throws -> Void
  ) throws {
    let pipeline = Pipeline(window: jobs * 4)
    let helpers = (1..<max(jobs, 1)).compactMap { _ in Thread { pipeline.work(next, makeWorker(), deliver) } }
    pipeline.work(next, makeWorker(), deliver)
    for helper in helpers { helper.join() }
    if let failure = pipeline.failure { throw failure }
  }

  private func work(
    _ next: () throws -> Input?, _ transform: (Input) throws -> Output, _ deliver: (Output) throws -> Void
  ) {
    while let (ticket, input) = take(next) {
      let output = input.flatMap { input in Result { try transform(input) } }
      sink.withLock {
        finished[ticket] = output
        while failure == nil, let ready = finished.removeValue(forKey: delivered) {
          do { try deliver(ready.get()) } catch { failure = error }
          delivered += 1
        }
        sink.wakeAll()
      }
    }
  }

  private func take(_ next: () throws -> Input?) -> (Int, Result<Input, any Error>)? {
    source.withLock {
      let hasFailed = sink.withLock {
        sink.wait { issued - delivered < window || failure != nil }
        return failure != nil
      }
      guard !hasFailed, !isExhausted else { return nil }
      let input: Result<Input, any Error>?
      do { input = try next().map(Result.success) } catch { input = .failure(error) }
      isExhausted = (try? input?.get()) == nil
      defer { issued += 1 }
      return input.map { (issued, $0) }
    }
  }
}

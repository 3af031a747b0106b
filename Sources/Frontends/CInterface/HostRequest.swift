import ChessMedia
import JSON
import Streams
import Synchronization
import Threads

/// A `chessmedia_request`: a source and options, on their way to the front door.
final class HostRequest {
  enum Origin {
    case file(String)
    case bytes([UInt8])
    case text([UInt8])
  }

  /// The only part of a request that other threads touch.
  private final class Cancellation: Sendable {
    let isAsked: Atomic<Bool> = Atomic(false)
  }

  var assignments: [Assignment] = []
  var style: Message.Style = .names
  var board: BoardArguments?
  private let origin: Origin
  private let cancellation: Cancellation = Cancellation()
  /// What the running call has to say so far.
  private var current: Answer = Answer()
  /// Where `read` goes on.
  private var unread: BatchInput?

  init(_ origin: Origin) { self.origin = origin }

  func cancel() { cancellation.isAsked.store(true, ordering: .relaxed) }

  /// Runs one call. The caller's thread may have too small a stack for Cairo, Pango and librsvg.
  func answer(_ work: @escaping (HostRequest) throws -> Void) -> ResultPointer {
    defer { current = Answer() }
    do {
      try supervisor.check()
      if HostStack.isLarge { try work(self) } else { try Thread.withLargeStack { try work(self) } }
    } catch {
      current.error = error
    }
    return current.exported(in: style)
  }

  /// Makes one file.
  /// - Parameter output: Nil for its bytes.
  func make(_ job: Job, at output: String? = nil, with renderer: Renderer) throws {
    let choices = try Choices(job, assignments, by: .call)
    var batch = try choices.batch(of: [source(choices)])
    try board?.apply(to: &batch.settings)
    batch.subtitlesPath = batch.subtitlesPath.map(OutputPath.escaping)
    if let output {
      guard !output.isEmpty, !output.hasSuffix("/"), !FilePath.isFolder(output) else {
        throw UsageError("\(option: "output") takes a file's name")
      }
      batch.isInMemory = false
      batch.output = OutputPath.escaping(FilePath.neverStandardStream(output))
    }
    let report = try batch.report(with: renderer, supervisor: supervisor)
    current.picture = report
    current.bytes = report.bytes
    current.notices += report.notices
  }

  /// Makes the files of every item.
  func write(_ job: Job, to output: String, wantsRows: Bool) throws {
    guard !output.isEmpty else { throw UsageError("\(option: "output") takes a path") }
    var choices = try Choices(job, assignments, by: .batchCall)
    choices.batch.output = FilePath.neverStandardStream(
      job.product.has(.bulk) ? output : FilePath.join(output, ""))
    choices.batch.altTextPath = choices.batch.altTextPath.map { FilePath.join($0, "") }
    choices.batch.manifestPath = choices.batch.manifestPath.map(FilePath.neverStandardStream)
    choices.batch.wantsRows = wantsRows
    let runner =
      job.command == Job.scenario.command
      ? try scenarios(choices).runner() : try choices.batch(of: [source(choices)]).runner()
    let log = BatchLog(isPlural: true) {
      self.current.notices.append($0)
    } onItem: { item in
      if let failure = item.failure { self.current.failures.append(failure) }
    }
    log.onRow = { self.current.append(line: $0.json) }
    try runner.run(supervisor: supervisor, log: log)
    _ = log.finish()
  }

  private func scenarios(_ choices: Choices) throws -> ScenarioBatch {
    guard let path = source(choices).path else { throw UsageError("scenarios are read from a file") }
    do { return try ScenarioBatch(path: path, choices: choices) } catch {
      throw UnreadableSource(cause: error)
    }
  }

  func read(upTo count: Int) throws {
    let choices = try Choices(.info, assignments, by: .call)
    let input =
      unread
      ?? BatchInput([source(choices)], filter: choices.input.filter, takesAll: true, supervisor: supervisor) {
        [unowned self] in current.notices.append($0)
      }
    unread = input
    for entry in try input.next(upTo: count) ?? [] {
      let record = try entry.record.mapError(UnreadableSource.init).get()
        .reading(asLesson: choices.batch.settings.content.hasFreeMoves)
      let summary = record.summary
      current.append(line: record.json(of: summary, withTree: choices.wantsTree))
      current.notices += summary.warnings.map(Notice.init)
    }
  }

  private var supervisor: Supervisor {
    Supervisor(isCancelled: { [cancellation] in cancellation.isAsked.load(ordering: .relaxed) })
  }

  private func source(_ choices: Choices) -> Source {
    switch origin {
    case .file(let path): .file(FilePath.neverStandardStream(path), encoding: choices.input.encoding)
    case .bytes(let bytes): .bytes(bytes, encoding: choices.input.encoding)
    case .text(let bytes): .uncompressed(bytes, name: "<text>")
    }
  }
}

import Streams

/// Turns one order after another into files, on one thread, and tells a fault of one item from a fault of the run.
struct OrderFiller {
  /// A subject that can be drawn, and where it came from.
  private final class Taken {
    let admitted: AdmittedSubject
    let record: Record
    let source: String

    init(_ admitted: AdmittedSubject, record: Record, source: String) {
      self.admitted = admitted
      self.record = record
      self.source = source
    }
  }

  let destination: Destination
  let renderer: Renderer
  let supervisor: Supervisor
  /// Whether the run has no other order.
  let isAlone: Bool

  /// - Parameters:
  ///   - rest: Has the further entries of a file that takes all.
  ///   - deliver: Gets each subject that fails or goes into a document, and then the order's own item.
  /// - Throws: What would fail the next order as well.
  func fill(_ order: Order, with rest: (any OrderSource)?, deliver: (BatchItem) throws -> Void) throws {
    guard let work = order.work else {
      for entry in order.entries {
        if case .failure(let error) = entry.record { try deliver(BatchItem(failure: error)) }
      }
      return
    }
    let plan = work.plan
    let product = plan.request.product
    var item = BatchItem(path: work.target.name(0))
    item.wasSkipped = !product.has(.series) && destination.has(0...0, of: work.target)
    if item.wasSkipped, !plan.needsReport { return try deliver(item) }

    var entries = order.entries[...]
    /// A faulty subject is left out of a product that gathers, and is the end of any other.
    func next() throws -> Taken? {
      while let entry = try entries.popFirst() ?? rest?.nextEntry() {
        switch try take(entry, for: plan) {
        case .failure(let fault):
          try deliver(BatchItem(failure: fault.error))
          if !product.has(.gathers) { throw Abandoned() }
        case .success(let taken):
          guard product.isDocument, !taken.admitted.subject.isFileHeader else { return taken }
          var part = BatchItem(path: item.path)
          part.wasSkipped = item.wasSkipped
          try deliver(part)
          // A book is read before it is set, and tells its own progress. A worksheet is drawn as it is read.
          if product.has(.grid), let share = rest?.progress { supervisor.onProgress?(share) }
          return taken
        }
      }
      return nil
    }
    var first: Taken?
    do {
      first = try next()
      guard let first else { return }
      item = try write(first, for: work, isKept: item.wasSkipped) { try next()?.admitted }
    } catch is Abandoned {
      return
    } catch let error where concernsOnlyItem(error, of: plan) {
      guard let first else { throw error }
      let fault = BatchItem.placing(error, in: first.source, at: plan.batch.label(of: first.admitted.subject))
      return try deliver(BatchItem(failure: fault))
    }
    item.notices = order.notices + item.notices
    item.isCounted = !product.isDocument
    if let first, !item.notices.isEmpty, !product.isDocument {
      item.origin = (first.source, plan.batch.label(of: first.admitted.subject))
    }
    try deliver(item)
  }

  /// A game that was to be joined has failed, and has had its message.
  private struct Abandoned: Error {}
  private struct Fault: Error { let error: any Error }

  private func take(_ entry: BatchInput.Entry, for plan: Plan) throws -> Result<Taken, Fault> {
    switch entry.record {
    case .failure(let error): return .failure(Fault(error: error))
    case .success(let record):
      let subject = try record.reading(asLesson: plan.request.settings.content.hasFreeMoves).parse(
        checkpoint: supervisor.check)
      do {
        return .success(Taken(try plan.request.admit(subject), record: record, source: entry.name))
      } catch let error where !isAlone || !(error is UsageError) {
        return .failure(
          Fault(error: BatchItem.placing(error, in: entry.name, at: plan.batch.label(of: subject))))
      }
    }
  }

  private func concernsOnlyItem(_ error: any Error, of plan: Plan) -> Bool {
    switch error {
    case is RenderError: !plan.request.product.isDocument
    case let error as StreamError: !isAlone && error.concernsOneName
    case is CancellationError, is UsageError: false
    // A piece that cannot be drawn or a missing ffmpeg fails all that have these settings.
    default: !isAlone && !plan.makesMany
    }
  }

  private func write(
    _ first: Taken, for work: Order.Work, isKept: Bool, others: () throws -> AdmittedSubject?
  )
    throws -> BatchItem
  {
    let plan = work.plan
    let request = plan.request
    let target = work.target
    let numbers = request.fileNumbers(of: first.admitted)
    let isPlies = request.product.hasFilePerPly
    var item = BatchItem(path: target.name(numbers.lowerBound))
    let isKept = isKept || isPlies && destination.has(numbers, of: target)
    item.wasSkipped = isKept
    item.series = target.series.map { ($0, numbers.upperBound) }
    if isKept, !plan.needsReport { return item }
    // An engine's review may take minutes.
    if !isKept, let path = target.path(numbers.lowerBound) { try destination.refuseIfForeign(path) }

    let delivery = Delivery(
      to: destination, target: target, isKept: isKept, receiver: MemorySink(limit: supervisor.budget.bytes))
    var pending: AdmittedSubject? = first.admitted
    var report = try renderer.rendering(request, supervisor: supervisor, delivery: delivery).draw {
      try pending.take() ?? others()
    }
    for sidecar in plan.sidecars {
      try sidecar.write(report, number: isPlies && !plan.makesMany ? nil : work.number, to: delivery)
    }
    item.wasSkipped = try !delivery.commit()
    report.bytes = delivery.bytes
    item.series = target.series.map { ($0, report.lastNumber) }
    item.pgn = plan.batch.pgnPath == nil ? [] : report.subjects.map(\.pgn)
    item.notices = report.notices
    item.report = isKept ? nil : report
    guard plan.batch.needsRows else { return item }
    let shown = try report.subjects.first.map { try request.builder(of: $0).excerpt.subject.game }
    item.rows = report.files.enumerated().map { index, file in
      let row = ManifestRow(
        file: target.name(file.number) ?? "", report: report, index: index, wasSkipped: isKept)
      guard !request.product.has(.gathers), let shown else { return row }
      return row.describing(
        first.admitted.subject, as: plan.batch.scenarioID, from: first.record,
        view: report.view(ofFile: index), of: shown)
    }
    return item
  }
}

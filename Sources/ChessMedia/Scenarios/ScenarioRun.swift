import Streams
import Threads

/// Draws one scenario, or those of an index on all cores.
package struct ScenarioRun: BatchPlan, Sendable {
  package var overrides: [Assignment] = []
  package var encoding: String?
  package var jobs: Int = 1
  private let index: ScenarioIndex
  private let output: String?
  /// Nil if the output names the file of a single scenario.
  private let folder: String?

  package init(_ index: ScenarioIndex, output: String?) throws {
    self.index = index
    self.output = output
    folder = output.map { FilePath.namesFolder($0) ? $0 : nil } ?? ""
    guard index.isSingle || folder != nil else {
      throw UsageError("an index needs a folder for \(option: "output"), such as images/")
    }
  }

  package var noun: String? { index.isSingle ? nil : "scenario" }

  package func run(supervisor: Supervisor, log: BatchLog) throws {
    var inputs = FileClaims()
    inputs.addInputs(index.paths)
    // All outputs are held against each other before the first is written.
    var claims = inputs
    let batches = index.entries.map { entry in
      Result {
        let scenario = try entry.get()
        var batch = try batch(for: scenario)
        batch.claims = inputs
        try PictureDestination(batch).addOutputs(to: &claims)
        return (scenario: scenario, batch: batch)
      }
    }
    guard !index.isSingle else { return log.add(try draw(batches[0].get(), supervisor: supervisor)) }
    var rest = batches[...]
    try Pipeline<Result<(scenario: Scenario, batch: Batch), any Error>, BatchItem>.run(jobs: jobs) {
      rest.popFirst()
    } makeWorker: { [isCancelled = supervisor.isCancelled] in
      { entry in
        do { return try draw(entry.get(), supervisor: Supervisor(isCancelled: isCancelled)) } catch {
          if error is CancellationError { throw error }
          return BatchItem(failure: error, source: "")
        }
      }
    } deliver: { item in
      log.add(item)
      supervisor.onProgress?(Double(log.tally.made + log.tally.failed) / Double(batches.count))
    }
  }

  /// With a source that only stands in for the game, which is read on the thread that draws it.
  private func batch(for scenario: Scenario) throws -> Batch {
    let settings = try scenario.settings(overrides: overrides)
    let isStill = settings.content.ply != nil
    var batch = Batch(isStill ? .still : .animation, of: [.file(scenario.pgnPath)], output: output)
    batch.settings = settings
    guard let folder else { return batch }
    let format = settings.format ?? (isStill ? .png : .gif)
    let isSeries = settings.content.ply == .all && !format.has(.pages)
    batch.output = FilePath.join(folder, "\(scenario.id)\(isSeries ? "-%d" : "").\(format.fileExtension)")
    return batch
  }

  private func draw(_ entry: (scenario: Scenario, batch: Batch), supervisor: Supervisor) throws -> BatchItem {
    var notices: [Notice] = []
    var item = BatchItem()
    var batch = entry.batch
    let subject = try entry.scenario.subject(under: batch.settings, encoding: encoding) { notices.append($0) }
    batch.sources = [.subject(subject, name: entry.scenario.pgnPath)]
    try batch.run(supervisor: supervisor, onNotice: { notices.append($0) }, onItem: { item = $0 })
    item.notices = notices
    item.origin = (entry.scenario.pgnPath, "scenario \(entry.scenario.id)")
    return item
  }
}

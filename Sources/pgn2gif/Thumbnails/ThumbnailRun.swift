import ChessMedia
import Streams
import Threads

/// One run of `thumbnails`: names are given in the order of the input, drawing is spread over the cores.
final class ThumbnailRun {
  private struct Job {
    let name: String
    /// One item, or those of a sheet.
    let entries: [Inputs.Entry]
  }

  private struct Lot {
    var images: [(name: String, bytes: [UInt8])] = []
    var reports: [Report] = []
    var made: Int = 0
    var skipped: Int = 0
    var share: Double?
  }

  private let invocation: Invocation
  private let plan: ThumbnailPlan
  private let inputs: Inputs
  private var namer: FileNamer
  private var (items, jobs): (Int, Int) = (0, 0)
  private var progress: Progress

  init(_ invocation: Invocation) throws {
    self.invocation = invocation
    plan = try ThumbnailPlan(invocation)
    inputs = Inputs(invocation, takesAll: true)
    let hasSheets = plan.settings.sheet != nil
    namer = try FileNamer(
      pattern: invocation.namePattern ?? (hasSheets ? "sheet-{n}" : "{id}"),
      suffix: plan.settings.format?.name ?? "",
      foldsCase: invocation.foldsCase || plan.folder.map(FilePath.ignoresCase) == true)
    progress = Progress(counting: plan.worksheetPath != nil ? "diagram" : hasSheets ? "sheet" : "thumbnail")
  }

  private var settings: Settings { plan.settings }
  private var folder: String? { plan.folder }

  func run() throws {
    if let path = plan.worksheetPath { return try writeWorksheet(to: path) }
    let archive = folder == nil ? try Terminal.binaryOutput(invocation.output ?? "-") : nil
    if let folder, invocation.skipsExisting { Temporaries.sweep(folder) }
    try Pipeline<[Job], Lot>.run(jobs: invocation.jobs, next: nextJobs) { [self] in
      let renderer = Renderer()
      return { try self.draw($0, with: renderer) }
    } deliver: { [self] lot in
      if let archive {
        for image in lot.images { try TarWriter(archive).add(image.bytes, named: image.name) }
      }
      for report in lot.reports { tell(report) }
      progress.made += lot.made
      progress.skipped += lot.skipped
      progress.show(share: lot.share)
    }
    // A shard without items still leaves an archive, but a run that only failed spares an older one.
    if let archive, progress.made > 0 || progress.failed == 0 {
      try TarWriter(archive).finish()
      try archive.commit()
    }
    try progress.finish()
  }

  private func tell(_ report: Report) {
    report.print()
    if report.failure != nil { progress.failed += 1 }
  }

  /// Every shard names every item, so that all agree on which of two equal ids gets the plain name.
  private func nextJobs() -> [Job]? {
    let perJob = settings.sheet.map { $0.columns * $0.rows } ?? 1
    var lot: [Job] = []
    while lot.count < max(32 / perJob, 1), let entries = inputs.next(upTo: perJob) {
      guard let record = entries.lazy.compactMap({ try? $0.record.get() }).first else {
        lot.append(Job(name: "", entries: entries))
        continue
      }
      jobs += 1
      let name =
        settings.sheet == nil
        ? namer.name(number: record.number, id: record.id) : namer.name(number: jobs, id: nil)
      if isInShard(jobs) { lot.append(Job(name: name, entries: entries)) }
    }
    return lot.isEmpty ? nil : lot
  }

  private func isInShard(_ number: Int) -> Bool {
    (number - 1) % invocation.shard.count == invocation.shard.index - 1
  }

  private func draw(_ jobs: [Job], with renderer: Renderer) throws -> Lot {
    var lot = Lot(share: jobs.last?.entries.last?.share)
    for job in jobs {
      let path = folder.map { FilePath.join($0, job.name) }
      if let path, invocation.skipsExisting, !job.name.isEmpty, FilePath.exists(path) {
        lot.skipped += 1
        continue
      }
      let subjects = job.entries.compactMap { admit($0) { lot.reports.append($0) } }
      guard let first = subjects.first else { continue }
      do {
        let bytes =
          try settings.sheet == nil
          ? renderer.thumbnail(first, settings: settings)
          : renderer.contactSheet(subjects, settings: settings)
        if let path { try OutputFile.write(bytes, to: path) } else { lot.images.append((job.name, bytes)) }
        lot.made += 1
      } catch let error as RenderError {
        lot.reports.append(
          Report(failure: ItemFailure(error, file: job.entries[0].file, subject: first)))
      }
    }
    lot.reports.append(Report(notices: renderer.takeNotices()))
    return lot
  }

  private func admit(_ entry: Inputs.Entry, report: (Report) -> Void) -> Subject? {
    do {
      var subject = try entry.record.get().parse()
      let warnings = try subject.admit(under: settings)
      if !warnings.isEmpty { report(Report(warnings: warnings)) }
      try subject.checkPly(under: settings)
      return subject
    } catch let error as RenderError {
      report(
        Report(
          failure: (try? entry.record.get().parse()).map { ItemFailure(error, file: entry.file, subject: $0) }
            ?? error))
    } catch {
      report(Report(failure: error))
    }
    return nil
  }

  private func writeWorksheet(to path: String) throws {
    let (file, renderer) = (try Terminal.binaryOutput(path), Renderer())
    try renderer.writeWorksheet(settings: settings, to: file) {
      while let entry = inputs.next() {
        items += 1
        guard isInShard(items), let subject = admit(entry, report: tell) else { continue }
        progress.made += 1
        progress.show(share: entry.share)
        return subject
      }
      return nil
    }
    try file.commit()
    tell(Report(notices: renderer.takeNotices()))
    try progress.finish()
  }
}

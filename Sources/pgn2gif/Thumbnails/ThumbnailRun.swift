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
    var reports: [Drawer.Report] = []
    var made: Int = 0
    var skipped: Int = 0
    var share: Double?
  }

  private let invocation: Invocation
  private let settings: Settings
  private let inputs: Inputs
  /// Nil when all goes into one file.
  private let folder: String?
  private let worksheetPath: String?
  private var namer: FileNamer
  private var (items, jobs): (Int, Int) = (0, 0)
  private var progress: Progress

  init(_ invocation: Invocation) throws {
    guard !invocation.operands.isEmpty else { throw UsageError("name a file, or - for standard input") }
    guard let output = invocation.output else {
      throw UsageError("thumbnails needs --output: a folder, NAME.tar, NAME.pdf or -")
    }
    var settings = invocation.settings
    let suffix = FilePath.isFolder(output) ? "" : FilePath.suffix(of: output)
    if !invocation.given.contains("format") { settings.format = suffix == "pdf" ? .pdf : .png }
    if !invocation.given.contains("bare"), settings.look.canvas != nil || settings.look.asksForPanel {
      settings.look.isBare = false
    }
    if settings.size == nil, settings.look.canvas == nil { settings.size = 256 }
    let isOneFile = output == "-" || suffix == "tar" || suffix == "pdf"
    guard settings.ply != .all else {
      throw UsageError("--ply all makes many images of one game; use \"pgn2gif position\"")
    }
    guard !isOneFile || !invocation.skipsExisting else {
      throw UsageError("--skip-existing needs a folder for --output")
    }
    guard settings.sheet == nil || [.png, .svg, .pdf].contains(settings.format) else {
      throw UsageError("--sheet makes png, svg or pdf")
    }
    let isWorksheet = settings.format == .pdf && (suffix == "pdf" || settings.sheet != nil)
    try Self.check(suffix: suffix, isWorksheet: isWorksheet)
    // A worksheet's answers name squares, and its boards face both ways.
    settings.look.switches["coordinates"] = settings.look.switches["coordinates"] ?? isWorksheet

    self.invocation = invocation
    self.settings = settings
    inputs = Inputs(invocation, takesAll: true)
    folder = isOneFile || isWorksheet ? nil : output
    let pattern = invocation.namePattern ?? (settings.sheet == nil ? "{id}" : "sheet-{n}")
    let foldsCase = invocation.foldsCase || folder.map(FilePath.ignoresCase) == true
    namer = try FileNamer(pattern: pattern, suffix: settings.format?.name ?? "", foldsCase: foldsCase)
    progress = Progress(counting: isWorksheet ? "diagram" : settings.sheet == nil ? "thumbnail" : "sheet")

    worksheetPath = !isWorksheet ? nil : isOneFile ? output : FilePath.join(output, "worksheet.pdf")
  }

  /// Refuses an output whose extension promises something other than what it would hold.
  private static func check(suffix: String, isWorksheet: Bool) throws {
    if suffix == (isWorksheet ? "tar" : "pdf") {
      throw UsageError(
        "--output ends in .\(suffix), but --format makes \(isWorksheet ? "one PDF" : "no PDF")")
    }
    if ["gz", "tgz", "bz2", "xz", "zst", "zip"].contains(suffix) {
      throw UsageError("--output cannot make a .\(suffix) file; use NAME.tar, or pipe -o - to a compressor")
    }
    if suffix != "pdf", Format.all.contains(where: { $0.name == suffix }) {
      throw UsageError("--output takes a folder for the .\(suffix) files, such as -o out/, or NAME.tar")
    }
  }

  func run() throws {
    if let worksheetPath { return try writeWorksheet(to: worksheetPath) }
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

  private func tell(_ report: Drawer.Report) {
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
          Drawer.Report(failure: ItemFailure(error, file: job.entries[0].file, subject: first)))
      }
    }
    lot.reports.append(Drawer.Report(notices: renderer.takeNotices()))
    return lot
  }

  private func admit(_ entry: Inputs.Entry, report: (Drawer.Report) -> Void) -> Subject? {
    do {
      var subject = try entry.record.get().parse()
      let warnings = try subject.admit(under: settings)
      if !warnings.isEmpty { report(Drawer.Report(warnings: warnings)) }
      try subject.checkPly(under: settings)
      return subject
    } catch let error as RenderError {
      report(
        Drawer.Report(
          failure: (try? entry.record.get().parse()).map { ItemFailure(error, file: entry.file, subject: $0) }
            ?? error))
    } catch {
      report(Drawer.Report(failure: error))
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
    tell(Drawer.Report(notices: renderer.takeNotices()))
    try progress.finish()
  }
}

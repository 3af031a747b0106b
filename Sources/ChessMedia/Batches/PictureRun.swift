import Streams
import Threads

/// A batch of animations or stills: a picture for each chosen subject, with its description and its PGN.
struct PictureRun: BatchPlan, Sendable {
  private let batch: Batch
  private let destination: PictureDestination
  private let request: RenderRequest
  private let claims: FileClaims

  init(_ batch: Batch) throws {
    self.batch = batch
    destination = try PictureDestination(batch)
    var settings = batch.settings
    settings.format = destination.format
    var analysis = batch.analysis
    // Many games keep the cores busy, and one game does with its positions.
    analysis?.jobs = destination.isBatch ? 1 : batch.jobs
    var request = try RenderRequest(destination.product, settings: settings, analysis: analysis)
    request.wantsAltText = batch.altTextPath != nil
    request.reviewsWholeGame = batch.pgnPath != nil
    request.toleratesAbsentPlayer = destination.isBatch
    self.request = request

    var claims = batch.claims
    try destination.addOutputs(to: &claims)
    if let path = batch.pgnPath { try claims.addOutput(path, of: "write-pgn") }
    if let path = batch.altTextPath {
      let numbered = NumberedPath(path)
      guard !destination.isBatch || numbered != nil && batch.sources.count == 1 else {
        throw UsageError("for several games of one file, \(option: "alt-text") needs a name with %d")
      }
      if let numbered {
        try claims.addOutputs(numbered, of: "alt-text")
      } else {
        try claims.addOutput(path, of: "alt-text")
      }
    }
    self.claims = claims
  }

  var noun: String? { !destination.isBatch ? nil : request.form.moves ? "animation" : "picture" }

  func run(supervisor: Supervisor, log: BatchLog) throws {
    let unused: KeyValuePairs = [
      "name": batch.namePattern != nil, "skip-existing": batch.skipsExisting, "fold-case": batch.foldsCase,
      "shard": batch.shard.count > 1,
    ]
    for notice in request.notices + batch.notices(for: unused, in: request.form.noun) { log.tell(notice) }
    if batch.filter.limit ?? 1 > 1, batch.filter.choice == nil {
      log.tell(Notice("\(option: "limit") does nothing without \(option: "game", "all")", option: "limit"))
    }
    let input = BatchInput(
      batch.sources, filter: batch.filter, takesAll: false, supervisor: supervisor, notify: log.tell)
    let pgn = try batch.pgnPath.map(OutputFile.init)
    var hasPGN = false
    func deliver(_ item: BatchItem) throws {
      log.add(item)
      guard let pgn, let game = item.report?.game else { return }
      try pgn.write(game.pgn)
      hasPGN = true
    }
    if destination.isBatch {
      // Reading runs ahead of drawing, so the share is noted for each game as it is read.
      var shares: [Double?] = []
      try Pipeline<BatchInput.Entry, BatchItem>.run(jobs: batch.jobs) {
        defer { shares.append(input.progress) }
        return try input.next()
      } makeWorker: { [isCancelled = supervisor.isCancelled] in
        let renderer = Renderer()
        return { try draw($0, with: renderer, supervisor: Supervisor(isCancelled: isCancelled)) }
      } deliver: { item in
        try deliver(item)
        if let share = shares.removeFirst() { supervisor.onProgress?(share) }
      }
    } else if let entry = try input.only(offersAll: true) {
      try deliver(draw(entry, with: Renderer(), supervisor: supervisor))
    }
    if hasPGN { try pgn?.commit() }
  }

  /// A fault of the subject goes into the item.
  /// - Throws: What would fail the next subject as well, such as a full disk.
  private func draw(_ entry: BatchInput.Entry, with renderer: Renderer, supervisor: Supervisor) throws
    -> BatchItem
  {
    let subject: Subject
    switch entry.record {
    case .success(let record): subject = try record.parse(checkpoint: supervisor.check)
    case .failure(let error): return BatchItem(failure: error, source: entry.name)
    }
    do {
      let target = destination.target(source: entry.source, game: subject.game.number)
      var item = try write(request.admit(subject), to: target, with: renderer, supervisor: supervisor)
      item.origin = (entry.name, subject.label)
      return item
    } catch let error where error is Diagnostic || error is RenderError {
      return BatchItem(failure: error, source: entry.name, label: subject.label)
    }
  }

  private func write(
    _ admitted: AdmittedSubject, to target: PictureDestination.Target, with renderer: Renderer,
    supervisor: Supervisor
  )
    throws -> BatchItem
  {
    let files = FileSet()
    var item = BatchItem()
    var lastNumber = 0
    var pending: AdmittedSubject? = admitted
    let report = try renderer.render(request, supervisor: supervisor) {
      pending.take()
    } open: { number in
      let path =
        switch target {
        case .file(let path): path
        case .series(let paths): paths[number]
        }
      try claims.check(path, of: "output")
      item.path = item.path ?? path
      lastNumber = number
      return try files.open(path, isText: request.format.isText)
    }
    if let pattern = batch.altTextPath, let text = report.altText {
      let path = NumberedPath(pattern)?[admitted.subject.game.number] ?? pattern
      try claims.check(path, of: "alt-text")
      try files.open(path, isText: true).write(text)
    }
    try files.commit()
    item.report = report
    item.notices = report.notices
    if case .series(let paths) = target, let warning = Self.leftovers(after: lastNumber, of: paths) {
      item.notices.append(warning)
    }
    return item
  }

  /// A program that reads the series would take them for its end.
  private static func leftovers(after last: Int, of paths: NumberedPath) -> Notice? {
    guard let end = (last + 1..<Int.max).first(where: { !FilePath.exists(paths[$0]) }), end > last + 1 else {
      return nil
    }
    let files = end == last + 2 ? "\(paths[last + 1]) is" : "\(paths[last + 1]) to \(paths[end - 1]) are"
    return Notice("\(files) left from a longer sequence", isWarning: true)
  }
}

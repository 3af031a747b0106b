import ChessMedia
import Streams

/// Draws one subject and writes everything that belongs to it. Each thread has its own.
struct Drawer {
  let invocation: Invocation
  let destination: Destination
  let isStill: Bool
  private let analysis: Analysis?
  private let renderer: Renderer = Renderer()

  init(invocation: Invocation, destination: Destination, isStill: Bool, analysis: Analysis? = nil) {
    self.analysis = analysis
    self.invocation = invocation
    self.destination = destination
    self.isStill = isStill
  }

  /// A fault of the subject goes into the report.
  /// - Throws: What would fail the next subject as well, such as a full disk.
  func draw(_ subject: Subject, file: String, input: Int = 0) throws -> Report {
    var (subject, report, settings) = (subject, Report(), invocation.settings)
    settings.format = destination.format
    do {
      report.warnings = try subject.admit(under: settings)
      if case .player(let name) = settings.orientation, subject.game.tags.side(ofPlayer: name) == nil {
        let problem =
          "--orientation \(name) is not white, black, turn or auto, nor a player of \(subject.label)"
        guard destination.isBatch else { throw UsageError(problem) }
        report.notices.append("\(file): \(problem)")
      }
      report.notices += try analyse(&subject, settings: settings)
      try write(
        subject, settings: settings, to: destination.target(input: input, game: subject.game.number),
        source: file)
      if invocation.pgnPath != nil { report.pgn = subject.game.pgn }
    } catch let error as Diagnostic {
      report.failure = error
    } catch let error as RenderError {
      report.failure = ItemFailure(error, file: file, subject: subject)
    }
    report.notices += renderer.takeNotices().map {
      destination.isBatch ? "\(file): \(subject.label): \($0)" : $0
    }
    return report
  }

  private func analyse(_ subject: inout Subject, settings: Settings) throws -> [String] {
    guard let analysis else { return [] }
    let showsOnePly =
      (isStill || !destination.format.isAnimated && NumberedPath(invocation.output ?? "") == nil)
      && invocation.pgnPath == nil
    guard !destination.isBatch else {
      return try analysis.annotate(&subject, settings: settings, isStill: showsOnePly)
    }
    var progress = Progress(counting: "position")
    defer { Terminal.progress("") }
    return try analysis.annotate(&subject, settings: settings, isStill: showsOnePly) {
      progress.made += 1
      progress.show(share: $0)
    }
  }

  /// Nothing gets its name until all is written.
  private func write(_ subject: Subject, settings: Settings, to target: Destination.Target, source: String)
    throws
  {
    var files: [OutputFile] = []
    func open(_ path: String, isText: Bool = false) throws -> OutputFile {
      try files.last?.finish()
      if FilePath.exists(path), FilePath.resolved(path) == FilePath.resolved(source) {
        throw UsageError("--output would overwrite the input, \(source)")
      }
      files.append(
        try isText || settings.format == .svg ? OutputFile(path: path) : Terminal.binaryOutput(path))
      return files[files.count - 1]
    }
    switch (target, isStill) {
    case (.file(let path), false): try renderer.writeAnimation(subject, settings: settings, to: open(path))
    case (.file(let path), true): try renderer.writeStill(subject, settings: settings, to: open(path))
    case (.series(let paths), true):
      try renderer.writeStills(subject, settings: settings) { try open(paths[$0]) }
    case (.series(let paths), false):
      try renderer.writeSequence(subject, settings: settings) { try open(paths[files.count]).write($0) }
    }
    if let path = invocation.altTextPath {
      let describe =
        isStill || !destination.format.isAnimated && files.count == 1 ? AltText.ofStills : AltText.ofAnimation
      try open(NumberedPath(path)?[subject.game.number] ?? path, isText: true).write(
        describe(subject, settings))
    }
    try files.last?.finish()
    for file in files { try file.commit() }
  }
}

import ChessMedia
import Streams
import Threads

/// What `game` and `position` share: from input files to a picture for each chosen item.
struct DrawRun {
  private var invocation: Invocation
  private let destination: Destination
  private let isStill: Bool
  private let analysis: Analysis?

  init(_ invocation: Invocation, isStill: Bool) throws {
    guard !invocation.operands.isEmpty else {
      throw UsageError("name \(isStill ? "a FEN or " : "")a file, or - for standard input")
    }
    let stems = invocation.operands.map {
      $0 == "-" || Inputs.isFEN($0) ? (isStill ? "position" : "game") : FilePath.stem(of: $0)
    }
    self.invocation = invocation
    self.isStill = isStill
    destination = try Destination(invocation, stems: stems, isStill: isStill)
    // A batch keeps the cores busy with games, one game with its positions.
    analysis = try invocation.engines.analysis(jobs: destination.isBatch ? 1 : invocation.jobs)
    if analysis != nil, !isStill {
      self.invocation.settings.look.switches.merge(["graph": true]) { given, _ in given }
    }
    guard [invocation.output, invocation.pgnPath, invocation.altTextPath].count(where: { $0 == "-" }) <= 1
    else {
      throw UsageError("only one of --output, --write-pgn and --alt-text can be standard output")
    }
    if let path = invocation.pgnPath, FilePath.exists(path),
      invocation.operands.map(FilePath.resolved).contains(FilePath.resolved(path))
    {
      throw UsageError("--write-pgn would replace the input, \(path), with only the games that are drawn")
    }
    if destination.isBatch, let path = invocation.altTextPath, NumberedPath(path) == nil || stems.count > 1 {
      throw UsageError("for several games of one file, --alt-text needs a name with %d")
    }
  }

  func run() throws {
    let inputs = Inputs(invocation, takesAll: false)
    let pgn = try invocation.pgnPath.map(OutputFile.init)
    guard destination.isBatch else {
      guard let entry = inputs.next() else { return }
      let record = try entry.record.get()
      if invocation.selector.choice == nil, let noun = inputs.nounOfMore() {
        Terminal.notice(
          "\(entry.file) has more than one \(noun); this is number \(record.number). Choose with --game N or --game all"
        )
      }
      let report = try makeDrawer().draw(record.parse(), file: entry.file)
      try report.printAndCheck()
      try pgn?.write(report.pgn)
      try pgn?.commit()
      return
    }
    var progress = Progress(counting: isStill ? "picture" : "animation")
    try Pipeline<Inputs.Entry, Report>.run(jobs: invocation.jobs, next: inputs.next) {
      let drawer = makeDrawer()
      return { entry in
        switch entry.record {
        case .failure(let error): return Report(failure: error)
        case .success(let record):
          var report = try drawer.draw(record.parse(), file: entry.file, input: entry.input)
          report.share = entry.share
          return report
        }
      }
    } deliver: { report in
      report.print()
      try pgn?.write(report.pgn)
      if report.failure == nil { progress.made += 1 } else { progress.failed += 1 }
      progress.show(share: report.share)
    }
    if progress.made > 0 { try pgn?.commit() }
    try progress.finish()
  }

  private func makeDrawer() -> Drawer {
    Drawer(invocation: invocation, destination: destination, isStill: isStill, analysis: analysis)
  }
}

import ChessMedia
import Streams
import Threads

/// What `game` and `position` share: from input files to a picture for each chosen item.
struct DrawRun {
  private let invocation: Invocation
  private let destination: Destination
  private let isStill: Bool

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
    if destination.isBatch, let path = invocation.altTextPath, NumberedPath(path) == nil || stems.count > 1 {
      throw UsageError("for several games of one file, --alt-text needs a name with %d")
    }
  }

  func run() throws {
    let inputs = Inputs(invocation, takesAll: false)
    guard destination.isBatch else {
      guard let entry = inputs.next() else { return }
      let record = try entry.record.get()
      if invocation.selector.choice == nil, let noun = inputs.nounOfMore() {
        Terminal.notice(
          "\(entry.file) has more than one \(noun); this is number \(record.number). Choose with --game N or --game all"
        )
      }
      let report = try makeDrawer().draw(record.parse(), file: entry.file)
      report.print()
      if report.failure != nil { throw ReportedFailure() }
      return
    }
    var progress = Progress(counting: isStill ? "picture" : "animation")
    try Pipeline<Inputs.Entry, Drawer.Report>.run(jobs: invocation.jobs, next: inputs.next) {
      let drawer = makeDrawer()
      return { entry in
        switch entry.record {
        case .failure(let error): return Drawer.Report(failure: error)
        case .success(let record):
          var report = try drawer.draw(record.parse(), file: entry.file, input: entry.input)
          report.share = entry.share
          return report
        }
      }
    } deliver: { report in
      report.print()
      if report.failure == nil { progress.made += 1 } else { progress.failed += 1 }
      progress.show(share: report.share)
    }
    try progress.finish()
  }

  private func makeDrawer() -> Drawer {
    Drawer(invocation: invocation, destination: destination, isStill: isStill)
  }
}

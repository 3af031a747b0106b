import ChessMedia
import Streams

extension Command {
  static let scenario: Command = Command(
    name: "scenario", operands: "FILE",
    summary: "render a JSON scenario, or check and render an index of them",
    examples: [
      ("pgn2gif scenario opera.json", "writes ID.gif"),
      ("pgn2gif scenario index.json -o images/", "every scenario that it lists"),
      ("pgn2gif scenario index.json --check", "report drift, and draw nothing"),
    ],
    groups: [
      Invocation.outputOption,
      OptionGroup(
        "Output",
        [
          Option("check", help: "only report what is missing, unlisted, repeated or wrong") {
            $0.onlyChecks = try $1.flag()
          }
        ]),
    ] + Invocation.drawingOptions + [Invocation.jobsOption], run: ScenarioRun.run)
}

private enum ScenarioRun {
  static func run(_ invocation: Invocation) throws {
    guard invocation.operands.count == 1 else { throw UsageError("scenario takes one JSON file") }
    let index = try ScenarioIndex(path: invocation.operands[0])
    if invocation.onlyChecks {
      let problems = index.problems()
      for problem in problems { Terminal.report(problem) }
      Terminal.notice(
        "checked \(index.entries.count), with \(problems.count) problem\(problems.count == 1 ? "" : "s")")
      if !problems.isEmpty { throw ReportedFailure() }
      return
    }
    let folder = invocation.output.map { $0.hasSuffix("/") || FilePath.isFolder($0) ? $0 : nil } ?? ""
    guard !index.isSingle else {
      return try draw(index.entries[0].get(), invocation, folder: folder).printAndCheck()
    }
    guard folder != nil else { throw UsageError("an index needs a folder for --output, such as -o images/") }
    var progress = Progress(counting: "scenario")
    for (number, entry) in index.entries.enumerated() {
      var report = Report()
      do { report = try draw(entry.get(), invocation, folder: folder) } catch { report.failure = error }
      report.print()
      if report.failure == nil { progress.made += 1 } else { progress.failed += 1 }
      progress.show(share: Double(number + 1) / Double(index.entries.count))
    }
    try progress.finish()
  }

  /// Options on the command line win over the scenario's.
  private static func draw(_ scenario: Scenario, _ invocation: Invocation, folder: String?) throws
    -> Report
  {
    var own = try invocation.layered(over: scenario.settings())
    let isStill = own.settings.ply != nil
    if let folder {
      let format = own.settings.format ?? (isStill ? .png : .gif)
      let isSeries = own.settings.ply == .all && format != .pdf
      own.output = FilePath.join(folder, "\(scenario.id)\(isSeries ? "-%d" : "").\(format.name)")
    }
    let drawer = Drawer(
      invocation: own, destination: try Destination(own, stems: [scenario.id], isStill: isStill),
      isStill: isStill)
    return try drawer.draw(scenario.subject(under: own.settings), file: scenario.pgnPath)
  }
}

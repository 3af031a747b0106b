import ChessMedia

extension Subcommand {
  static let scenario: Subcommand = Subcommand(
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
    ] + Invocation.drawingOptions + [encodingOption, Invocation.jobsOption]
  ) { invocation in
    guard invocation.operands.count == 1 else { throw UsageError("scenario takes one JSON file") }
    let index = try ScenarioIndex(path: invocation.operands[0])
    let overrides = invocation.assignments.filter { SettingOption.named($0.name) != nil }
    guard !invocation.onlyChecks else {
      invocation.tellOfIdle(["output"] + SettingOption.all.map(\.name), "with --check")
      return try check(index)
    }
    var run = try ScenarioRun(index, output: invocation.batch.output)
    run.overrides = overrides
    run.encoding = invocation.input.encoding
    run.jobs = invocation.batch.jobs
    try BatchDisplay.run(run)
  }

  private static let encodingOption: OptionGroup<Invocation> = OptionGroup(
    Invocation.inputOptions.title, Invocation.inputOptions.options.filter { $0.spec.name == "encoding" })

  private static func check(_ index: ScenarioIndex) throws {
    let problems = index.problems()
    for problem in problems { Terminal.report(problem) }
    Terminal.notice("checked \(index.count), with \(problems.count) problem\(problems.count == 1 ? "" : "s")")
    if !problems.isEmpty { throw ReportedFailure() }
  }
}

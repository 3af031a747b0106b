import ChessMedia
import JSON
import Streams
import Threads

extension Command {
  static let info: Command = Command(
    name: "info", operands: "FILE…", summary: "what a file holds and what is wrong with it",
    examples: [
      ("pgn2gif info games.pgn.zst", "a table"),
      ("pgn2gif info games.pgn --json --player Tal", "a line of JSON for each game"),
    ],
    groups: [
      OptionGroup(
        "Output",
        [Option("json", help: "one JSON object a line, for programs") { $0.wantsJSON = try $1.flag() }]),
      Invocation.inputOptions, Invocation.jobsOption,
    ], run: Info.run)
}

private enum Info {
  private struct Lot {
    var text: [UInt8] = []
    var reports: [Drawer.Report] = []
    var count: Int = 0
  }

  private static let columns: [(title: String, width: Int)] = [
    ("Game", 5), ("White", 22), ("Black", 22), ("Result", 7), ("Plies", 5), ("Date", 10), ("Variant", 11),
    ("Status", 0),
  ]

  static func run(_ invocation: Invocation) throws {
    guard !invocation.operands.isEmpty else { throw UsageError("name a file, or - for standard input") }
    let (inputs, output) = (Inputs(invocation, takesAll: true), try OutputFile(path: "-"))
    var (total, failed) = (0, 0)
    try Pipeline<[Inputs.Entry], Lot>.run(jobs: invocation.jobs) {
      inputs.next(upTo: 32)
    } makeWorker: {
      { describe($0, asJSON: invocation.wantsJSON) }
    } deliver: { lot in
      if total == 0, lot.count > 0, !invocation.wantsJSON { try output.write(row(columns.map(\.title))) }
      try output.write(lot.text)
      if !lot.reports.isEmpty { try output.flush() }
      for report in lot.reports { report.print() }
      total += lot.count
      failed += lot.reports.count { $0.failure != nil }
    }
    try output.commit()
    if !invocation.wantsJSON, total > 0 {
      Terminal.notice("read \(total), with \(failed) error\(failed == 1 ? "" : "s")")
    }
    if failed > 0 { throw ReportedFailure() }
  }

  private static func describe(_ entries: [Inputs.Entry], asJSON: Bool) -> Lot {
    var lot = Lot()
    for entry in entries {
      do {
        let subject = try entry.record.get().parse()
        let game = subject.game
        if asJSON { json(of: subject).write(to: &lot.text) }
        lot.text += (asJSON ? "\n" : row(cells(of: subject))).utf8
        lot.count += 1
        if game.error != nil || !game.warnings.isEmpty {
          lot.reports.append(Drawer.Report(warnings: game.warnings, failure: game.error))
        }
      } catch {
        lot.reports.append(Drawer.Report(failure: error))
      }
    }
    return lot
  }

  private static func json(of subject: Subject) -> JSON {
    let game = subject.game
    var tags = game.tags.pairs.map { JSON.Member($0.name, .string($0.value)) }
    if let id = subject.id { tags.append(JSON.Member("PuzzleId", .string(id))) }
    if let rating = subject.puzzle?.rating { tags.append(JSON.Member("Rating", .string(String(rating)))) }
    return [
      "game": JSON(game.number), "tags": .object(tags), "variant": .string(variant(of: game)),
      "plies": JSON(game.mainLine.nodes.count),
      "fen": JSON(game.hasValidStart ? game.end.position.fen : nil),
      "status": JSON(game.hasValidStart ? game.status.key : nil),
      "error": game.error.map {
        ["line": JSON($0.line), "column": JSON($0.column), "message": .string($0.message)]
      } ?? .null,
    ]
  }

  private static func variant(of game: Game) -> String {
    guard !game.hasValidStart, let name = game.tags.known("Variant") else {
      return game.start.position.variant.key
    }
    return Variant(name: name)?.key ?? name.lowercased()
  }

  private static func cells(of subject: Subject) -> [String] {
    let game = subject.game
    return [
      String(game.number), game.tags.known("White") ?? game.tags.known("ChapterName") ?? subject.id ?? "",
      game.tags.known("Black") ?? "",
      game.result?.rawValue ?? "*", String(game.mainLine.nodes.count), game.tags.known("Date") ?? "",
      variant(of: game),
      game.error.map { "error in line \($0.line)" } ?? game.status.key,
    ]
  }

  private static func row(_ cells: [String]) -> String {
    zip(cells, columns).map { cell, column in
      let width =
        column.width == 0 || cell.allSatisfy(\.isNumber) ? max(cell.count, column.width) : column.width
      let text = Terminal.harmless(cell.count > width ? cell.prefix(width - 1) + "…" : cell)
      return text + String(repeating: " ", count: max(width - text.count, 0))
    }.joined(separator: "  ") + "\n"
  }
}

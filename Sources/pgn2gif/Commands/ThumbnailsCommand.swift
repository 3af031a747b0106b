import ChessMedia

extension Command {
  static let thumbnails: Command = Command(
    name: "thumbnails", operands: "FILE… -o DIR", summary: "one still for each puzzle, position or game",
    examples: [
      ("pgn2gif thumbnails lichess_db_puzzle.csv.zst -o out/", "out/ID.png for every puzzle"),
      (
        "pgn2gif thumbnails puzzles.csv --rating 1200-1500 --limit 1000 -o easy.tar",
        "some of them, in one file"
      ),
      (
        "pgn2gif thumbnails puzzles.csv --limit 12 --sheet 2x3 --preset diagram -o sheet.pdf",
        "a worksheet with solutions"
      ),
    ],
    groups: [Invocation.outputOption, batchOptions] + Invocation.drawingOptions + [
      Invocation.stillOptions, Invocation.inputOptions, Invocation.jobsOption,
    ],
    prepare: { $0.settings.look.isBare = true },
    run: { try ThumbnailRun($0).run() })

  private static let batchOptions: OptionGroup<Invocation> = OptionGroup(
    "Output",
    [
      Option("name", "PATTERN", help: "the files' names, from {id} and {n}, the item's number ({id})") {
        $0.namePattern = $1.text
      },
      Option("skip-existing", help: "leave files that are there, and so finish an interrupted run") {
        $0.skipsExisting = try $1.flag()
      },
      Option("shard", "I/N", help: "take every Nth item, starting with the Ith") {
        $0.shard = try $1.pair("/", in: 1...1_000_000, example: "1/4")
        guard $0.shard.index <= $0.shard.count else { throw $1.refusal(expected: "I/N with I from 1 to N") }
      },
      Option(
        "fold-case", help: "keep ids that differ only by case apart, for output bound for macOS or Windows"
      ) { $0.foldsCase = try $1.flag() },
    ])
}

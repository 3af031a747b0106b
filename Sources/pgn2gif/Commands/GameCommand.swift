extension Command {
  static let game: Command = Command(
    name: "game", operands: "FILE…", summary: "animate a game, or a puzzle's solution",
    examples: [
      ("pgn2gif game.pgn", "writes game.gif"),
      ("pgn2gif game.pgn --moves 20-25 --size 480 -o clip.gif", "a part of it, smaller"),
      ("pgn2gif round.pgn --game all -o gifs/", "every game, on all cores"),
      ("pgn2gif game.pgn --engine stockfish --preset analysis", "with an engine's review"),
      ("pgn2gif - -o - < game.pgn > game.gif", "in a pipe"),
      ("pgn2gif position game.pgn --ply 30", "one position as a PNG"),
    ],
    groups: [Invocation.outputOption] + Invocation.drawingOptions + [
      Invocation.altTextOption, Invocation.pgnOption, EngineOptions.analysisOptions.acting(on: \.engines),
      Invocation.inputOptions, Invocation.jobsOption,
    ]
  ) { try DrawRun($0, isStill: false).run() }
}

import ChessMedia
import Streams

extension Command {
  static let match: Command = Command(
    name: "match", operands: "--white PATH --black PATH",
    summary: "let two UCI engines play, and animate the game",
    examples: [
      ("pgn2gif match --white stockfish --black stockfish --depth 6", "writes match.gif and match.pgn"),
      (
        "pgn2gif match --white stockfish --black ethereal-chess --white-movetime 20 --seed 7",
        "at odds of time"
      ),
    ],
    groups: [EngineOptions.matchOptions.acting(on: \.engines), Invocation.outputOption]
      + Invocation.drawingOptions
      + [Invocation.altTextOption, Invocation.pgnOption, Invocation.jobsOption]
  ) { invocation in
    guard invocation.operands.isEmpty else {
      throw UsageError("match takes no file; a start position goes after --fen")
    }
    let (match, destination) = (
      try invocation.engines.match(), try Destination(invocation, stems: ["match"], isStill: false)
    )
    let game = try match.play(notify: Terminal.warn) { Terminal.progress("playing: ply \($0)") }
    Terminal.progress("")
    Terminal.notice("\(game.result?.rawValue ?? "unfinished") after \(game.mainLine.nodes.count) plies")

    // The game cannot be had again, so it is saved even if drawing it fails.
    var pgnPath = invocation.pgnPath
    if pgnPath == nil, invocation.output == nil { pgnPath = "match.pgn" }
    if let pgnPath { try OutputFile.write(Array(game.pgn.utf8), to: pgnPath) }
    try Drawer(invocation: invocation, destination: destination, isStill: false).draw(
      Subject(game), file: "match"
    ).printAndCheck()
  }
}

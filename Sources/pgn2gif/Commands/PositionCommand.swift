import Streams

extension Command {
  static let position: Command = Command(
    name: "position", operands: "FEN|FILE", summary: "one position, or every position of a game, as a still",
    examples: [
      ("pgn2gif position '8/8/4k3/8/4K3/4P3/8/8 w' --arrow e4d4", "writes position.png"),
      ("pgn2gif position game.pgn --ply 30 -o move15.png", "after Black's 15th move"),
      ("pgn2gif position game.pgn --ply all -o ply-%d.png", "a picture for each ply"),
    ],
    groups: [Invocation.stillOptions] + game.groups
  ) { invocation in
    var invocation = invocation
    // A FEN typed without quotes arrives as several words.
    if let first = invocation.operands.first, Inputs.isFEN(first),
      !invocation.operands.dropFirst().contains(where: {
        Inputs.isFEN($0) || $0.count > 4 && FilePath.exists($0)
      })
    {
      invocation.operands = [invocation.operands.joined(separator: " ")]
    }
    try DrawRun(invocation, isStill: true).run()
  }
}

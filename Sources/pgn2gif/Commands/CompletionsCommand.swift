import ChessMedia

extension Command {
  static let completions: Command = Command(
    name: "completions", operands: "bash|zsh|fish", summary: "shell completions",
    examples: [("source <(pgn2gif completions bash)", "for this shell")], choices: ["bash", "zsh", "fish"]
  ) { invocation in
    let scripts: [[String]: () -> String] = [
      ["bash"]: Completions.bash, ["zsh"]: Completions.zsh, ["fish"]: Completions.fish,
    ]
    guard let script = scripts[invocation.operands] else {
      throw UsageError("completions takes bash, zsh or fish")
    }
    try Terminal.output(script())
  }
}

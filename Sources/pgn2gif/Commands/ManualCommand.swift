extension Command {
  static let manual: Command = Command(
    name: "manual", operands: "", summary: "the manual page, in roff",
    examples: [("pgn2gif manual | man -l -", "read it without installing")]
  ) { _ in try Terminal.output(ManualPage.text) }
}

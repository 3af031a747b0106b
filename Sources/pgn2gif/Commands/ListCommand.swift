import ChessMedia

extension Command {
  static let list: Command = Command(
    name: "list", operands: "KIND", summary: "the themes, pieces, presets, layers or formats",
    choices: Catalog.all.map(\.name)
  ) { invocation in
    guard invocation.operands.count == 1,
      let catalog = Catalog.all.first(where: { $0.name == invocation.operands[0] })
    else {
      throw UsageError("list takes one of \(Catalog.all.map(\.name).joined(separator: ", "))")
    }
    try Terminal.output(
      catalog.entries.map {
        $0.name + String(repeating: " ", count: max(13 - $0.name.count, 1)) + $0.summary + "\n"
      }.joined())
  }
}

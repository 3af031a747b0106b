/// A named set of options.
package struct Preset: Sendable {
  package let name: String
  package let summary: String
  package let assignments: [Assignment]

  private init(_ name: String, _ summary: String, _ options: KeyValuePairs<String, String>) {
    self.name = name
    self.summary = summary
    assignments = options.map(Assignment.init)
  }

  package static let all: [Preset] = [
    Preset("viewer", "a game with its moves and material", ["show": "move-list,material,opening"]),
    Preset(
      "puzzle", "whose move it is, and nothing that gives the answer away",
      ["as-puzzles": "true", "show": "status,turn", "hide": "eval,graph,move-list,comments,nags"]),
    Preset(
      "repertoire", "slow slides through every variation, with comments",
      ["slide": "0.55", "delay": "1.5", "variations": "true", "show": "comments,opening", "hide": "clocks"]),
    Preset(
      "diagram", "black and white, for print",
      ["theme": "print", "pieces": "book", "bare": "true", "hide": "last-move,check,nags"]),
    Preset(
      "analysis", "evaluation bar and graph, moves and comments",
      ["show": "eval,graph,move-list,comments,material,opening"]),
  ]
}

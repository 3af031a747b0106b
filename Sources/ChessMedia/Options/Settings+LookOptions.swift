extension Settings {
  static let lookOptions: OptionGroup<Settings> = OptionGroup(
    "Look",
    [
      Option("theme", "NAME", choices: Theme.all.map(\.name), help: "the board's colours (brown)") {
        $0.theme = try $1.choice(from: Theme.all, named: \.name)
      },
      Option("light", "COLOR", help: "the light squares, as #rrggbb") { $0.theme.light = try $1.color() },
      Option("dark", "COLOR", help: "the dark squares") { $0.theme.dark = try $1.color() },
      Option("pieces", "NAME", choices: PieceSet.all.map(\.name), help: "the piece set (staunton)") {
        $0.pieces = try $1.choice(from: PieceSet.all, named: \.name)
      },
      Option(
        "panels", "NAME", choices: PanelStyle.allCases.map(\.rawValue),
        help: "dark or light panels; by default the theme decides"
      ) {
        $0.look.panelStyle = try $1.choice() as PanelStyle
      },
      Option("eval-bar", "NAME", choices: ["vertical", "horizontal"], help: "vertical or horizontal") {
        $0.look.isEvaluationBarHorizontal = try $1.choice(from: [false, true]) {
          $0 ? "horizontal" : "vertical"
        }
      },
      Option(
        "move-list", "NAME", choices: ["column", "strip"], help: "show the move list as a column or a strip"
      ) {
        $0.look.isMoveListStrip = try $1.choice(from: [false, true]) { $0 ? "strip" : "column" }
        $0.look.switches["move-list"] = true
      },
    ])
}

extension Settings {
  /// What only makes sense for one position.
  package static let stillOptions: OptionGroup<Settings> = OptionGroup(
    "Stills",
    [
      Option(
        "ply", "N|last|all", choices: ["last", "all"],
        help: "which position; 0 is the start (last; 0 for a puzzle)"
      ) {
        $0.ply = $1.text == "all" ? .all : try $1.ply()
      },
      Option(
        "sheet", "COLSxROWS",
        help: "diagrams on each page of a PDF (2x3), or on each contact sheet of thumbnails"
      ) {
        $0.sheet = try $1.pair("x", in: 1...24, example: "3x4")
      },
      Option("paper", "NAME", choices: Sheet.Paper.allCases.map(\.rawValue), help: "a4 or letter") {
        $0.paper = try $1.choice()
      },
      Option("last-move", "e2e4", help: "highlight these squares") {
        guard let squares = Square.ofMove($1.text) else { throw $1.refusal(expected: "a move such as e2e4") }
        $0.lastMove = squares
      },
      Option("select", "e2", help: "tint a square and dot its piece's legal moves") {
        guard let square = Square($1.text) else { throw $1.refusal(expected: "a square such as e2") }
        $0.selected = square
      },
      Option("nag", "SIGN", help: "a badge for the last move: ! ? !! ?? !? ?! or a NAG's number") {
        let nag = NAG(symbol: $1.text) ?? UInt8($1.text.drop { $0 == "$" }).map(NAG.init)
        guard let nag, Badge(nag) != nil else {
          throw $1.refusal(expected: "one of ! ? !! ?? !? ?! □ ⨀ N $9")
        }
        $0.nags = [nag]
      },
    ])
}

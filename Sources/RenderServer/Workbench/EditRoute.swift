import ChessMedia

/// `POST /api/edit?game=N&ply=N` with `move=e2e4` or `mark=Ge2e4`: the changed game as PGN.
enum EditRoute {
  static let route: Route = Route(
    "POST", "/api/edit",
    .work { request, _, worker in
      var input = InputOptions()
      input.filter.choice = try request.integer("game", in: 1...ReadRoute.listedGames).map {
        .numbers($0...$0)
      }
      let subject = try request.reader(input).first(checkpoint: worker.supervisor.check)
      var game = subject.game
      if let error = game.error { throw error }
      let last = game.mainLine.nodes.count
      let ply = try request.integer("ply", in: 0...last) ?? last
      if let move = request["move"] {
        try game.play(uci: move, afterPly: ply)
      } else if let marking = request["mark"].flatMap(Marking.init(lichess:)) {
        try game.toggle(marking, afterPly: ply)
      } else {
        throw Refusal(400, "name a move such as move=e2e4, or an arrow or a circle such as mark=Ge2e4")
      }
      if let solver = subject.solver { game.tags["Orientation"] = solver.name.lowercased() }
      return Response(Array(game.pgn.utf8), type: "application/x-chess-pgn; charset=utf-8")
    })
}

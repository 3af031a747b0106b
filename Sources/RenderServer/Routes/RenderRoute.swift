import ChessMedia

/// `POST /render`: the command line's options, and its bytes.
enum RenderRoute {
  static let route: Route = Route(
    "POST", "/render",
    .work { request, router, renderer in
      let (settings, selector) = try options(in: request, router: router)
      var subject = try request.subject(chosenBy: selector)
      let warnings = try subject.admit(under: settings)
      if case .player(let name) = settings.orientation, subject.game.tags.side(ofPlayer: name) == nil {
        throw Refusal(
          400, "--orientation \(Diagnostic.excerpt(name)) is not white, black, turn or auto, nor a player")
      }
      // What only a still can show asks for one, as "pgn2gif position" does.
      let isStill = request.query.contains { given in
        Settings.stillOptions.options.contains { $0.spec.name == given.name }
      }
      var chosen = settings
      chosen.format = settings.format ?? .gif
      // The search for a fit keeps its attempts in memory, up to this size.
      chosen.limits.bytes = settings.limits.bytes.map { min($0, router.limits.responseBytes) }
      var response = try router.image(as: chosen.format ?? .gif) {
        try isStill
          ? renderer.writeStill(subject, settings: chosen, to: $0)
          : renderer.writeAnimation(subject, settings: chosen, to: $0)
      }
      response.note(warnings.map(\.description))
      return response
    })

  /// The library's tables hold no option that names a file or a program, so none can be reached from here.
  static func options(in request: Request, router: Router) throws -> (Settings, ChessMedia.Selector) {
    var (settings, selector) = (Settings(), ChessMedia.Selector())
    for given in Settings.inOrderOfStrength(request.query) {
      if let option = ChessMedia.Selector.options.options.first(where: { $0.spec.name == given.name }) {
        try option.apply(given.text, to: &selector)
      } else if given.name == "pieces", let set = router.pieceSets.first(where: { $0.name == given.text }) {
        settings.pieces = set
      } else {
        try settings.set(given.name, to: given.text)
      }
    }
    guard !selector.isPlural else { throw Refusal(400, "a request draws one game; game takes one number") }
    return (settings, selector)
  }
}

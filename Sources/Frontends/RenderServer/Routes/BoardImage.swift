import ChessMedia

/// web-boardimage's protocol.
enum BoardImage {
  static let routes: [Route] = [Format.png, .svg].map { format in
    Route(
      "GET", "/board.\(format.name)",
      .work { request, _, worker in try respond(to: request, format: format, worker: worker) })
  }

  private static let themes: [String: Theme?] = [
    "lichess-brown": .brown, "lichess-blue": Theme.all.first { $0.name == "blue" },
    "wikipedia": Theme(name: "wikipedia", light: Color(0xFFCE9E), dark: Color(0xD18B47)),
  ]

  private static func respond(to request: Request, format: Format, worker: Worker) throws -> Response {
    func read<Value>(_ key: String, _ expected: String, _ convert: (String) -> Value?) throws -> Value? {
      guard let text = request[key], !text.isEmpty else { return nil }
      guard let value = convert(text) else {
        throw Refusal(400, "\(key) takes \(expected), not \"\(Diagnostic.excerpt(text))\"")
      }
      return value
    }
    func list<Value>(_ key: String, _ expected: String, _ convert: (String) -> Value?) throws -> [Value] {
      try read(key, expected) { text in
        let items = text.split { $0 == "," || $0 == " " }.map { convert(String($0)) }
        return items.count <= ReadingLimits.markings && items.allSatisfy { $0 != nil }
          ? items.compactMap(\.self) : nil
      } ?? []
    }

    var beat = Beat(Snapshot(try request.setup().diagram))
    beat.showLastMove(
      try read("lastMove", "a move such as e2e4", Square.ofMove) ?? read(
        "lastmove", "a move such as e2e4", Square.ofMove) ?? [])
    beat.check = try read("check", "a square") { Square($0) }
    beat.markings = try list("arrows", "arrows such as Ge6g8,Bh7") {
      $0.count % 2 == 0 || "GRYB".contains($0.prefix(1)) ? Marking(lichess: $0) : nil
    }
    beat.markings += try list("squares", "squares such as a3,c3") { text in
      Square(text).map { Marking(.symbol(.cross), on: $0, style: .color(0x000000)) }
    }
    var story = Storyboard(beats: [beat], duration: 1)
    story.orientation = request["orientation"] == "black" ? .black : .white

    var settings = Settings()
    settings.output.format = format
    let size = min(max(try read("size", "a number") { Int($0) } ?? 360, 16), 1024)
    // As a default, it may be smaller than the option allows.
    settings.changeDefaults { $0.size = size }
    settings.theme =
      try read("colors", "lichess-brown, lichess-blue or wikipedia") { themes[$0] ?? nil } ?? .brown
    settings.look.isBare = true
    settings.look.layers[.coordinates] =
      request["coordinates"].map(["", "1", "true", "True", "yes"].contains) ?? false
    return try worker.respond(RenderRequest(.still, settings: settings), with: story)
  }
}

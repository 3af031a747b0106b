import ChessMedia

/// web-boardimage's protocol.
enum BoardImage {
  static let routes: [Route] = [Format.png, .svg].map { format in
    Route(
      "GET", "/board.\(format.name)",
      .work { request, router, renderer in
        let work = try work(for: request, format: format)
        return try router.image(as: format) { try renderer.writeStill(work, beat: 0, to: $0) }
      })
  }

  private static let themes: [String: Theme?] = [
    "lichess-brown": .brown, "lichess-blue": Theme.all.first { $0.name == "blue" },
    "wikipedia": Theme(name: "wikipedia", light: Color(0xFFCE9E), dark: Color(0xD18B47)),
  ]

  private static func work(for request: Request, format: Format) throws -> Work {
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
    beat.lastMove =
      try read("lastMove", "a move such as e2e4", Square.ofMove) ?? read(
        "lastmove", "a move such as e2e4", Square.ofMove) ?? []
    beat.check = try read("check", "a square") { Square($0) }
    beat.markings = try list("arrows", "arrows such as Ge6g8,Bh7") {
      $0.count % 2 == 0 || "GRYB".has($0.prefix(1)) ? Marking(lichess: $0) : nil
    }
    beat.crosses = try list("squares", "squares such as a3,c3") { Square($0) }.reduce(.empty) {
      $0 | Bitboard($1)
    }
    var story = Storyboard(beats: [beat], duration: 1)
    story.orientation = request["orientation"] == "black" ? .black : .white

    var settings = Settings()
    settings.size = min(max(try read("size", "a number") { Int($0) } ?? 360, 16), 1024)
    settings.theme =
      try read("colors", "lichess-brown, lichess-blue or wikipedia") { themes[$0] ?? nil } ?? .brown
    settings.look.isBare = true
    settings.look.switches["coordinates"] =
      request["coordinates"].map(["", "1", "true", "True", "yes"].contains) ?? false
    return Work(story, metadata: Metadata(), settings: settings, format: format)
  }
}

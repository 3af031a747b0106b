import TestSupport
import Testing

@Suite struct ScenarioTests {
  private let folder: Folder

  init() throws {
    folder = try Folder()
    try folder.write("1. f3 e5 2. g4 Qh4# 0-1", to: "set/mate.pgn")
  }

  private func write(_ name: String, id: String? = nil, pgn: String = "mate.pgn", _ more: String = "") throws
  {
    try folder.write(
      #"{"version": 1, "id": "\#(id ?? name)", "pgn": "\#(pgn)"\#(more)}"#, to: "set/\(name).json")
  }

  @Test func itDrawsWhatTheSameOptionsDraw() throws {
    try write(
      "a",
      #", "perspective": "black", "stop-ply": 3, "expected-status": "ongoing", "options": {"size": 64, "arrow": ["e2e4", "a1a3:red"], "bare": true, "theme": "pink"}"#
    )
    try folder.write("1. f3 e5 2. g4", to: "cut.pgn")
    #expect(try folder.pgn2gif("scenario", "set/a.json", "--theme", "blue").status == 0)
    try folder.pgn2gif(
      "cut.pgn", "--orientation", "black", "--size", "64", "--arrow", "e2e4", "--arrow", "a1a3:red", "--bare",
      "--theme", "blue")
    #expect(try folder.bytes("a.gif") == folder.bytes("cut.gif"))
  }

  @Test(arguments: [
    (#", "expected-status": "stalemate""#, "but it is checkmate"), (#", "stop-ply": 9"#, "has 4 plies"),
    (#", "stop-play": 2"#, #"did you mean "stop-ply""#),
    (#", "options": {"engine": "stockfish"}"#, #"unknown option "engine""#),
    (#", "options": {"output": "x.gif"}"#, #"unknown option "output""#),
    (#", "version": 2"#, "newer pgn2gif"), (#", "id": "../up""#, #""id" takes"#), (",", "a.json:1:"),
  ])
  func aFaultIsNamedAndNothingIsDrawn(more: String, message: String) throws {
    try write("a", more)
    let done = try folder.pgn2gif("scenario", "set/a.json")
    #expect(done.status == 1 && done.errors.contains(message))
    #expect(try folder.names() == ["set"])
  }

  @Test func checkReportsEveryKindOfDrift() throws {
    try write("a")
    try write("twin", id: "A")
    try write("bad", pgn: "bad.pgn")
    try write("lost", pgn: "lost.pgn")
    try write("unlisted")
    try folder.write("1. e5", to: "set/bad.pgn")
    try folder.write(
      #"{"version": 1, "scenarios": ["a.json", "twin.json", "bad.json", "lost.json", "gone.json"]}"#,
      to: "set/index.json")
    let done = try folder.pgn2gif("scenario", "set/index.json", "--check")
    #expect(done.status == 1)
    for message in [
      "twin.json: the id A is taken", "bad.pgn:1:4", "lost.pgn: cannot open", "gone.json: cannot open",
      "unlisted.json: not listed",
    ] {
      #expect(done.errors.contains(message))
    }
    #expect(try folder.names() == ["set"])
    #expect(
      try folder.pgn2gif("scenario", "set/index.json", "-o", "out/", "--size", "64").status == 1
        && folder.names(in: "out") == ["a.gif"])
  }

  @Test func theGallerysScenariosHaveNotDrifted() throws {
    #expect(try folder.pgn2gif("scenario", fixture("Scenarios/index.json"), "--check").status == 0)
  }
}

import TestSupport
import Testing

@testable import ChessMedia

/// Piece sets that are found by name in the data folders.
@Suite struct InstalledPiecesTests {
  private let space: Workspace

  init() throws { space = try Workspace() }

  /// A copy of one of ours.
  private func install(_ ours: String, as name: String, under data: String) throws {
    let set = try #require(PieceSet.all.first { $0.name == ours })
    try #require(try space.shell("mkdir -p \(data)/pgn2gif/pieces/\(name)").status == 0)
    for (piece, image) in zip(Piece.allCases, set.images) {
      try space.folder.write(image.bytes, to: "\(data)/pgn2gif/pieces/\(name)/\(piece.fileStem).svg")
    }
  }

  private func run(_ line: String, home: String = "XDG_DATA_HOME=$PWD/own") throws -> Finished {
    try space.shell("HOME=$PWD \(home) XDG_DATA_DIRS=relative:$PWD/shared \"$0\" " + line)
  }

  private func picture(with name: String, home: String = "XDG_DATA_HOME=$PWD/own") throws -> [UInt8] {
    let finished = try run("position game.pgn --size 64 -o - --pieces " + name, home: home)
    try #require(finished.status == 0, "\(finished.errors)")
    return finished.output
  }

  @Test func oursComeFirstAndThenTheUsersOwn() throws {
    try install("tiny", as: "club", under: "own")
    try install("tiny", as: "book", under: "own")
    try install("bold", as: "club", under: "shared")
    try install("bold", as: "Old.v2", under: "shared")
    try install("bold", as: "stray", under: "relative")
    let names = try run("list pieces").text.split(separator: "\n").map { String($0.prefix { $0 != " " }) }
    #expect(names == PieceSet.all.map(\.name) + ["club", "Old.v2"])
    #expect(
      try picture(with: "club") == picture(with: "tiny") && picture(with: "book") != picture(with: "tiny"))
    #expect(try picture(with: "Old.v2") == picture(with: "bold"))
    #expect(try run("position game.pgn --pieces clab").errors.contains("did you mean club?"))
  }

  @Test func theUsersFolderHasItsDefault() throws {
    try install("tiny", as: "club", under: ".local/share")
    #expect(try picture(with: "club", home: "XDG_DATA_HOME=") == picture(with: "tiny"))
  }

  @Test func noOutputReplacesAPiece() throws {
    try install("tiny", as: "club", under: "own")
    #expect(try run("position game.pgn --pieces club -o own/pgn2gif/pieces/club/wK.svg").status == 2)
  }

  @Test func aNameIsNeverAPath() throws {
    try install("tiny", as: "club", under: "own")
    let folder = space.folder["own/pgn2gif/pieces/club"]
    for name in [folder, "../../../../../.." + folder, "..", ""] {
      #expect(throws: UsageError.self) { try Choices(.game, [Assignment("pieces", name)], by: .request) }
      var settings = Settings()
      #expect(throws: UsageError.self) { try settings.set("pieces", to: name) }
    }
  }
}

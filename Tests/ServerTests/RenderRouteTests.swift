import ChessMedia
import TestSupport
import Testing

@testable import RenderServer

@Suite struct RenderRouteTests {
  let games = "1. e4 e5 *\n\n[White \"White Player\"]\n\n1. d4 d5 2. c4 *\n"

  @Test(arguments: [
    ("size=64", "game --size 64 --format gif"),
    (
      "theme=blue&preset=diagram&size=64&game=2",
      "game --theme blue --preset diagram --size 64 --game 2 --format gif"
    ),
    ("ply=1&format=png&size=64&bare", "position --ply 1 --format png --size 64 --bare"),
  ])
  func theBytesAreTheCommands(query: String, words: String) throws {
    let arguments = words.split(separator: " ").map(String.init) + ["-", "-o", "-"]
    let command = try Folder().run(commandPath, arguments, input: Array(games.utf8))
    #expect(command.status == 0)
    #expect(Router().ask("/render?" + query, body: games).body == command.output)
  }

  @Test(arguments: [
    "output=x.gif", "engine=sh", "alt-text=x", "write-pgn=x", "pieces=.", "theme=theme.json", "game=all",
    "game=3",
    "size=9", "ply=all", "orientation=blakc",
  ])
  func aBadOptionIsRefusedInPlainText(query: String) {
    let response = Router().ask("/render?size=64&" + query, body: games)
    #expect(response.status == 400 && response.headers["Content-Type"] == "text/plain; charset=utf-8")
  }

  @Test func noOptionInReachTakesAPath() {
    let specs = (Settings.groups + [Settings.stillOptions]).flatMap(\.options).map(\.spec)
    #expect((specs + ChessMedia.Selector.options.options.map(\.spec)).filter(\.takesPath).isEmpty)
  }

  @Test func aBadMoveIsAnErrorOrWhenLenientANotice() {
    let strict = Router().ask("/render?size=64", body: "1. e4 e4")
    #expect(strict.status == 400 && strict.text.hasPrefix("body:1:7: "))
    let lenient = Router().ask("/render?size=64&lenient", body: "1. e4 e4")
    #expect(lenient.status == 200 && lenient.headers["X-Notice"]?.hasPrefix("body:1:7: ") == true)
  }

  @Test func maxBytesCannotRaiseTheServersLimit() {
    let limit = Router().ask("/render?size=64", body: games).body.count - 1
    let response = Router { $0.responseBytes = limit }.ask("/render?size=64&max-bytes=9G", body: games)
    #expect(response.status == 200 && response.body.count <= limit)
  }
}

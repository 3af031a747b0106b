import TestSupport
import Testing

@Suite struct FontTests {
  /// Naming a configuration turns the shortcut off.
  @Test(arguments: ["Réti – Большой …−", "黑方棋手 and لاعب"])
  func theShortcutPastFontconfigDrawsTheSamePixels(name: String) throws {
    let folder = try Folder()
    try folder.write(
      "[White \"\(name)\"]\n[Black \"GM Black Player\"]\n[BlackElo \"2500\"]\n1. e4!! 1/2-1/2", to: "game.pgn"
    )
    let images = try [[], ["FONTCONFIG_PATH=/etc/fonts"]].map {
      try folder.pgn2gif("position", "game.pgn", "--size", "400", "-o", "-", environment: $0).output
    }
    #expect(!images[0].isEmpty && images[0] == images[1])
  }
}

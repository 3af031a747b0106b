import ChessMedia
import Foundation

guard CommandLine.arguments.count == 3, let game = try PGNReader(path: CommandLine.arguments[1]).next() else {
  print("usage: Quickstart GAME.pgn OUT.gif")
  exit(2)
}

var settings = Settings()
settings.size = 400
settings.theme = Theme(name: "sea", light: Color(0xE3F1F5), dark: Color(0x5C9EAD))
// Marks the squares that the king of the side to move can go to.
settings.layers = [
  CustomLayer { position, _ in
    position.legalMoves.filter { $0.origin == position.board.king(of: position.turn) }
      .compactMap(\.destination).map { .dot($0, Color(0x1A6EEB, opacity: 0.6)) }
  }
]
let gif = try Renderer().animation(of: game, settings: settings)
try Data(gif).write(to: URL(fileURLWithPath: CommandLine.arguments[2]))

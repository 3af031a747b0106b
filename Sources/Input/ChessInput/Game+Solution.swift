import ChessCore
import PGNKit

extension Game {
  /// Plays moves in SAN or UCI, and says what is wrong with the first that cannot be played.
  mutating func play(_ words: some Sequence<some StringProtocol>) -> String? {
    var current = end
    mainLine.nodes.reserveCapacity(mainLine.nodes.count + words.underestimatedCount)
    for word in words {
      do {
        let ply = current.ply(try current.position.move(word))
        mainLine.nodes.append(Node(ply: ply))
        current = ply.after
      } catch {
        return "\(Diagnostic.excerpt(word)) \(error)"
      }
    }
    return nil
  }

  /// Plays a list of moves or PGN's movetext from the start, and says what is wrong with it.
  mutating func play(solution text: String) -> String? {
    guard !CSV.isMovetext(text) else {
      let read = reading(text)
      (start, mainLine) = (read.start, read.mainLine)
      return read.error?.reason
    }
    // Millions of rows are plain lists, which need no parser.
    guard let fault = play(CSV.moves(text)) else { return nil }
    let read = reading(CSV.words(text).joined(separator: " "))
    guard read.error == nil, !read.mainLine.nodes.isEmpty else { return fault }
    (start, mainLine) = (read.start, read.mainLine)
    return nil
  }

  private func reading(_ movetext: String) -> Game {
    var text = GameText(unplaced: movetext)
    text.outerTags["FEN"] = start.position.fen
    return Game(text)
  }
}

extension GameText {
  /// For a trial, whose faults are not told.
  init(unplaced pgn: String) {
    self.init(embedded: pgn, file: "", origin: TextPosition(), isVerbatim: false, number: 0)
  }

  /// Whether its moves can be played and come by a FEN's board. Then that FEN is not their start: chess.com's,
  /// for one, is the last position.
  func passes(through fen: String) -> Bool {
    let (game, board) = (Game(self), (try? Setup(fen: fen))?.board)
    return game.error == nil
      && (0...game.mainLine.nodes.count).contains { game.snapshot(afterPly: $0).position.board == board }
  }
}

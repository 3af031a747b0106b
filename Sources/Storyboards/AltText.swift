import Arguments
import ChessCore
import PGNKit

/// Pictures in words, for a screen reader. What is hidden, which may be a puzzle's answer, is left out.
extension StoryboardBuilder {
  /// A line for each of the stills.
  package func altText(ofStills beats: Range<Int>, in story: Storyboard) -> String {
    let opening =
      (subject.puzzle == nil ? "Chess position" : "Chess puzzle") + (players.map { " from \($0)" } ?? "")
    return story.beats[beats].map { beat in
      let ending = beat.ply == nodes.count && subject.puzzle == nil ? game.ending : nil
      return
        "\(opening), seen from \(story.orientation.name)'s side. \(describe(beat, in: story, ending: ending))\n"
    }.joined()
  }

  package func altText(ofAnimation story: Storyboard) throws(UnmetOption) -> String {
    let moves = try movesToPlay()
    var parts = [
      "Animated chess \(subject.puzzle == nil ? "game" : "puzzle")\(players.map { ", \($0)" } ?? "")."
    ]
    let first = beat(afterPly: moves.first ?? plies.lowerBound)
    if first.position.board != Position().board {
      parts.append("It starts from this position. \(describe(first, in: story, ending: nil))")
    }
    if !moves.isEmpty { parts.append("Moves: \(game.movetext(moves)).") }
    let ending = plies.upperBound == nodes.count ? game.ending : nil
    parts.append(
      "It ends in this position. \(describe(beat(afterPly: plies.upperBound), in: story, ending: ending))")
    return parts.joined(separator: " ") + "\n"
  }

  /// Without control characters, since it may go to a terminal.
  private var players: String? {
    guard let white = game.tags.known("White"), let black = game.tags.known("Black") else { return nil }
    let text =
      "\(white) (White) against \(black) (Black)" + (game.tags.known("Event").map { ", \($0)" } ?? "")
    let kept = text.unicodeScalars.prefix(500).filter { $0.properties.generalCategory != .control }
    return String(String.UnicodeScalarView(kept))
  }

  private func describe(_ beat: Beat, in story: Storyboard, ending: Ending?) -> String {
    let position = beat.position
    var sentences = Side.allCases.map { describe($0, in: position) }
    if visibility.lastMove, !beat.lastMove.isEmpty {
      sentences.append("Last move: \(beat.lastMove.map(\.description).joined(separator: " to ")).")
    }
    sentences += story.markings(of: beat).filter { visibility.choice(for: $0) != false }.map {
      $0.isArrow ? "Arrow from \($0.from) to \($0.to)." : "Circle on \($0.from)."
    }
    if let ending { sentences.append("\(ending.reason), \(ending.score).") }
    if beat.sideToMove != position.turn {
      sentences.append("After \(position.turn.name)'s move, \(beat.turnText).")
    } else if !position.status.isOver {
      sentences.append("\(beat.turnText)\(beat.check == nil ? "" : ", in check").")
    }
    return sentences.joined(separator: " ")
  }

  private func describe(_ side: Side, in position: Position) -> String {
    let groups = Piece.Kind.allCases.reversed().compactMap { kind -> String? in
      let squares = position.board.squares(of: Piece(side, kind)).map(\.description).sorted()
      return squares.isEmpty
        ? nil : "\(kind.name)\(squares.count > 1 ? "s" : "") on \(squares.joined(separator: ", "))"
    }
    let held = Piece.Kind.allCases.flatMap {
      repeatElement($0.name, count: position.setup.pockets?[Piece(side, $0)] ?? 0)
    }
    return "\(side.name): \(groups.isEmpty ? "no pieces" : groups.joined(separator: "; "))"
      + (held.isEmpty ? "." : "; in hand \(held.joined(separator: ", ")).")
  }
}

/// A picture in words, for a screen reader.
package enum AltText {
  package static func ofStills(_ subject: Subject, settings: Settings) throws -> String {
    let script = try Script(subject, settings: settings)
    let (story, beats) = try script.stills()
    return story.beats[beats].map { $0.showing(settings.look) }.map { beat in
      let ending = beat.ply == script.nodes.count && subject.puzzle == nil ? subject.game.ending : nil
      let intro =
        (subject.puzzle == nil ? "Chess position" : "Chess puzzle")
        + (players(of: subject.game).map { " from \($0)" } ?? "")
      return "\(intro), seen from \(story.orientation.name)'s side. \(describe(beat, ending: ending))\n"
    }.joined()
  }

  package static func ofAnimation(_ subject: Subject, settings: Settings) throws -> String {
    let script = try Script(subject, settings: settings)
    let (game, plies) = (subject.game, script.plies)
    var parts = [
      "Animated chess \(subject.puzzle == nil ? "game" : "puzzle")\(players(of: game).map { ", \($0)" } ?? "")."
    ]
    let first = script.beat(afterPly: plies.lowerBound).showing(settings.look)
    if first.position.board != Position().board {
      parts.append("It starts from this position. \(describe(first, ending: nil))")
    }
    if plies.count > 1 { parts.append("Moves: \(game.movetext(plies.lowerBound..<plies.upperBound)).") }
    let ending = plies.upperBound == script.nodes.count ? game.ending : nil
    let last = script.beat(afterPly: plies.upperBound).showing(settings.look)
    parts.append("It ends in this position. \(describe(last, ending: ending))")
    return parts.joined(separator: " ") + "\n"
  }

  private static func players(of game: Game) -> String? {
    guard let white = game.tags.known("White"), let black = game.tags.known("Black") else { return nil }
    let text =
      "\(white) (White) against \(black) (Black)" + (game.tags.known("Event").map { ", \($0)" } ?? "")
    return Metadata(title: text).title
  }

  private static func describe(_ beat: Beat, ending: Ending?) -> String {
    let position = beat.position
    var sentences = Side.allCases.map { side in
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
    if !beat.lastMove.isEmpty {
      sentences.append("Last move: \(beat.lastMove.map(\.description).joined(separator: " to ")).")
    }
    sentences += beat.markings.map {
      $0.isArrow ? "Arrow from \($0.from) to \($0.to)." : "Circle on \($0.from)."
    }
    if let ending { sentences.append("\(ending.reason), \(ending.score).") }
    if !position.status.isOver {
      sentences.append("\(position.turn.name) to move\(beat.check == nil ? "" : ", in check").")
    }
    return sentences.joined(separator: " ")
  }
}

extension Beat {
  /// Without what is hidden, which may be a puzzle's answer.
  fileprivate func showing(_ look: Look) -> Beat {
    var beat = self
    beat.markings.removeAll { look.switches[$0.isArrow ? "arrows" : "marks"] == false }
    if look.switches["last-move"] == false { beat.lastMove = [] }
    return beat
  }
}

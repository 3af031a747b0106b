import ChessCore

/// What an animation shows, beat by beat, with the facts that hold for all of it.
package struct Storyboard: Sendable {
  /// In order of their start. There is at least one.
  package var beats: [Beat]
  /// Seconds from the first beat's start to the end.
  package var duration: Double
  /// The side at the bottom.
  package var orientation: Side = .white
  package var players: BySide<Player?> = BySide(white: nil, black: nil)
  /// The event, the study chapter or the puzzle.
  package var title: String?
  /// Whether the title has to stand in for players, as a study chapter's does.
  package var needsTitle: Bool = false
  /// Place and date.
  package var subtitle: String?
  package var opening: String?
  /// A puzzle's id and rating.
  package var caption: String?
  /// The main line.
  package var moves: [ListedMove] = []
  /// The evaluation before the first of `moves` and after each.
  package var evaluations: [Evaluation?] = []
  /// Whether the file gives a result. A bare FEN gives none, even if it is mate.
  package var hasResult: Bool = false

  package init(beats: [Beat], duration: Double) {
    self.beats = beats
    self.duration = duration
  }
}

package struct Player: Hashable, Sendable {
  package var name: String
  /// "GM", "WIM", "BOT"…
  package var title: String?
  package var rating: String?

  /// A title in front of the name is recognised.
  package init(name: String, title: String? = nil, rating: String? = nil) {
    let titles: Set<Substring> = [
      "GM", "IM", "FM", "CM", "NM", "LM", "WGM", "WIM", "WFM", "WCM", "WNM", "BOT",
    ]
    let first = name.prefix { $0 != " " }
    let isTitled = titles.contains(first) && first.endIndex < name.endIndex
    self.name = isTitled ? String(name[first.endIndex...].dropFirst()) : name
    self.title = isTitled ? String(first) : title
    self.rating = rating
  }
}

/// A move as a score sheet has it.
package struct ListedMove: Hashable, Sendable {
  package let number: Int
  package let side: Side
  package let san: String
  /// One of the six signs that judge a move.
  package let judgement: NAG?

  package init(_ move: Move, in position: Position, nags: [NAG]) {
    number = position.setup.moveNumber
    side = position.turn
    san = position.san(of: move)
    judgement = nags.first(where: \.judgesMove)
  }

  /// "Nf6?!"
  package var text: String { san + (judgement?.symbol ?? "") }
  /// "12... Nf6?!"
  package var numberedText: String { "\(number)\(side == .white ? "." : "…") \(text)" }
}

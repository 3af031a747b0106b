import ChessCore
import Words

/// What an animation shows, beat by beat, with the facts that hold for all of it.
package struct Storyboard: Sendable {
  /// In order of their start. There is at least one.
  package var beats: [Beat]
  /// The beats that stills are made of. Nil if all are shown.
  package var stills: Range<Int>?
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
  /// The line that is shown: the main line, unless a point leads out of it.
  package var moves: [ListedMove] = []
  /// The end of that line that is a side line, with the same indices.
  package var detour: ArraySlice<ListedMove>?
  /// The evaluation before the first of `moves` and after each.
  package var evaluations: [Evaluation?] = []
  /// Whether the file gives a result. A bare FEN gives none, even if it is mate.
  package var hasResult: Bool = false
  /// Only a reel of a puzzle has one.
  package var solution: Solution?
  /// Where the pieces come from as the first beat starts, if they are not there already.
  package var arrival: Lineup?
  /// Those on every position.
  package var markings: [Marking] = []
  package var markStyle: ContentSettings.MarkStyle = .ring
  package var heat: HeatMap?
  /// The user's own words.
  package var ownCaption: String?
  /// Who is to solve a puzzle, and what they are to do: "Mate in 2".
  package var task: (solver: Side, words: String)?
  /// For the words that layers add.
  package var words: any Words = Language.english.words

  package init(beats: [Beat], duration: Double) {
    self.beats = beats
    self.duration = duration
  }

  /// Whether at least half of the positions that are shown have an evaluation. Side lines seldom have any, and do
  /// not count.
  package var isMostlyEvaluated: Bool {
    let shown = (stills ?? beats.indices).lazy.filter { beats[$0].variation == nil }
    return 2 * shown.count { beats[$0].evaluation != nil } >= shown.count
  }

  /// How many moves lie between the main line and a beat.
  @inline(__always) package func sideLineLength(of beat: Beat) -> Int {
    max(beat.ply - (detour?.startIndex ?? .max), 0) + (beat.variation?.count ?? 0)
  }

  /// By index, since a beat is costly to copy.
  package func isInSideLine(_ beat: Int) -> Bool { sideLineLength(of: beats[beat]) > 0 }

  package var hasSideLines: Bool { beats.indices.contains(where: isInSideLine) }

  /// The last of those moves.
  package func sideLine(of beat: Beat, last count: Int) -> [ListedMove] {
    let taken = detour?.prefix(max(beat.ply - (detour?.startIndex ?? 0), 0)).suffix(count) ?? []
    return Array((taken + (beat.variation.map { Array($0.suffix(count)) } ?? [])).suffix(count))
  }
}

/// What an opening card says.
package struct TitleCard: Sendable {
  package let players: BySide<Player?>
  package let title: String?
  package let subtitle: String?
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

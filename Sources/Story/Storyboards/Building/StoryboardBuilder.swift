import Arguments
import ChessCore
import ChessInput
import PGNKit
import Words

/// A subject as the settings want it told: which plies, and the resting state after each.
package struct StoryboardBuilder {
  /// How far back a repetition is looked for: a game is over after 75 moves without a capture.
  private static let reversiblePlies: Int = 150
  /// What engines make of the opening position.
  private static let openingEdge: Evaluation = .centipawns(20)

  package private(set) var excerpt: Excerpt
  let content: ContentSettings
  let visibility: Visibility
  /// Empty where there are no panels to show them in.
  private let listed: [ListedMove]
  private let clocks: [BySide<Double?>]
  let stars: StarHunt

  var words: any Words { content.words }
  var subject: Subject { excerpt.subject }
  var plies: ClosedRange<Int> { excerpt.plies }
  var game: Game { subject.game }
  var isLesson: Bool { subject.game.start.position.isLesson }
  var nodes: [Node] { subject.game.mainLine.nodes }

  package init(_ excerpt: Excerpt, content: ContentSettings, visibility: Visibility) {
    self.excerpt = excerpt
    self.excerpt.keepAnswer(in: content.words, visibility: visibility)
    self.content = content
    self.visibility = visibility
    let game = excerpt.subject.game
    listed =
      visibility.panels
      ? game.mainLine.nodes.indices.map { game.listedMove($0, in: content.shownNotation) } : []
    clocks = visibility.panels ? game.clocks : []
    stars = StarHunt(in: excerpt, among: content.markings)
  }

  /// The positions that stills are wanted of, each as a beat of a storyboard.
  ///
  /// The storyboard holds the whole game, so that a still has the panels that the animation has.
  package func stills() throws(UnmetOption) -> (storyboard: Storyboard, beats: Range<Int>) {
    let wanted = try excerpt.stillPlies()
    let standsAlone = !visibility.panels && !isLesson || subject.puzzle != nil
    let whole = min(plies.lowerBound, wanted.lowerBound)...max(plies.upperBound, wanted.upperBound)
    let span = standsAlone ? wanted : whole
    var beats = span.map(beat)
    let indices = wanted.lowerBound - span.lowerBound..<wanted.upperBound - span.lowerBound + 1
    for index in indices {
      if let squares = content.lastMove { beats[index].showLastMove(squares) }
      if let square = content.check { beats[index].check = square }
      if let square = content.selected {
        beats[index].selection = Selection(square, in: beats[index].position)
      }
      guard let badge = content.nag.flatMap(Badge.init) else { continue }
      guard !beats[index].lastMove.isEmpty || wanted.count > 1 else {
        throw UnmetOption("\(option: "nag") needs a move to sit on; add \(option: "last-move")")
      }
      beats[index].badges = [badge]
    }
    var story = storyboard(beats, duration: 1)
    story.stills = indices
    return (story, indices)
  }

  /// Nil if there is nothing to say on one.
  package var titleCard: TitleCard? {
    guard TitleCard.hasWords(for: subject, content: content) else { return nil }
    let task = subject.solver.map { words.toMove[$0] }
    return TitleCard(players: BySide(game.tags.player), title: title, subtitle: task ?? game.tags.subtitle)
  }

  /// How the game ended, if that is where a number of plies leads. A side line is not how it ended.
  package func ending(afterPly ply: Int) -> Ending? {
    ply == nodes.count && excerpt.detour == nil && !isLesson ? game.ending(in: words) : nil
  }

  /// The chosen line's resting state after a number of plies.
  func beat(afterPly ply: Int) -> Beat {
    var beat = ply == 0 ? Beat(game.start) : Beat(after: nodes[ply - 1], words: words)
    if ply == 0 { beat.annotate(with: game.mainLine.introduction, words: words) }
    if let turn = excerpt.detour?.turns.last(where: { $0.ply == ply - 1 }) {
      beat.introduce(with: turn.introduction)
    }
    beat.ply = ply
    beat.collected = stars.collected(afterPly: ply)
    beat.solver = (subject.leadIn - 1...subject.leadIn).contains(ply) ? subject.solver : nil
    dropHints(from: &beat)
    guard visibility.panels else { return beat }
    beat.clocks = clocks[ply]
    beat.moveText = ply == 0 ? nil : listed[ply - 1].numberedText
    beat.evaluation = evaluation(afterPly: ply)
    let isEnd = ply == nodes.count && game.error == nil
    if isEnd, subject.puzzle == nil || game.status.isOver { beat.ending = ending(afterPly: ply) }
    beat.remark = beat.check == nil ? nil : words.check
    if beat.position.mayBeThreefold {
      let count = min(ply, Self.reversiblePlies)
      let status = beat.position.status(afterPlies: count) {
        game.snapshot(afterPly: ply - count + $0).position
      }
      if case .claimableDraw(let reason) = status {
        beat.remark = reason == .repetition ? words.claimByRepetition : words.claimByMoveRule
      }
    }
    return beat
  }

  func dropHints(from beat: inout Beat) {
    if content.hidesHints { beat.markings.removeAll(where: visibility.takesForHint) }
  }

  /// Analysed games leave out the two that go without saying: the opening position and the mate.
  private func evaluation(afterPly ply: Int) -> Evaluation? {
    if let given = game.mainLine[annotationAfter: ply].evaluation { return given }
    if ply == 0 {
      let isAnalysed = nodes.first?.annotation.evaluation != nil
      return isAnalysed && game.start.position == Position() ? Self.openingEdge : nil
    }
    guard ply == nodes.count, ply > 1, nodes[ply - 2].annotation.evaluation != nil else { return nil }
    return game.status.finalEvaluation
  }

  /// The facts that hold for the whole of it, around these beats.
  func storyboard(_ beats: [Beat], duration: Double) -> Storyboard {
    var story = Storyboard(beats: beats, duration: duration)
    story.orientation = orientation
    story.words = words
    story.markings = content.markings
    story.markStyle = content.markStyle
    story.heat = content.heat
    story.ownCaption = content.shownCaption
    guard visibility.panels else { return story }
    story.detour = excerpt.detour?.branchPly.map { listed[$0...] }
    story.players = BySide(game.tags.player)
    story.needsTitle = game.tags.chapter != nil && story.players.white == nil && story.players.black == nil
    story.title = title
    story.subtitle = game.tags.subtitle
    story.opening = game.tags.opening
    story.caption = subject.caption(in: words)
    story.task = subject.solver.map { ($0, subject.task(in: words)) }
    story.hasResult =
      (game.score != nil || GameSummary(game).cause == .abort) && subject.puzzle == nil
      && plies.upperBound == nodes.count
    // A list of a puzzle's moves would give it away.
    if subject.puzzle == nil {
      story.moves = listed
      story.evaluations = (0...nodes.count).map(evaluation)
    }
    if visibility.isReel { tellAsReel(&story) }
    return story
  }

  private var title: String? {
    content.title ?? game.tags.title ?? subject.id.map(words.puzzle)
  }

  /// Of the first picture.
  package var orientation: Side {
    orientation(afterPly: (excerpt.isStill ? try? excerpt.stillPlies().lowerBound : nil) ?? plies.lowerBound)
  }

  /// Of a still.
  package func orientation(afterPly ply: Int) -> Side {
    switch content.orientation {
    case .side(let side): return side
    case .turn:
      let isTask = ply <= subject.leadIn || !excerpt.isStill
      return (isTask ? subject.solver : nil) ?? game.snapshot(afterPly: ply).position.turn
    case .player(let name): return game.tags.side(ofPlayer: name) ?? .white
    case .auto:
      return game.tags.orientation ?? subject.viewpoint ?? .white
    }
  }
}

extension TitleCard {
  package static func hasWords(for subject: Subject, content: ContentSettings) -> Bool {
    content.title != nil || ["White", "Black", "Event"].contains { subject.game.tags.known($0) != nil }
  }
}

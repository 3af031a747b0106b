/// A subject as the settings want it told: which plies, and the resting state after each.
struct Script {
  let subject: Subject
  let settings: Settings
  /// The positions to show, counted in plies from the game's start.
  let plies: ClosedRange<Int>
  /// Empty where there are no panels to show them in.
  private let listed: [ListedMove]
  private let clocks: [BySide<Double?>]

  var game: Game { subject.game }
  var nodes: [Node] { subject.game.mainLine.nodes }

  init(_ subject: Subject, settings: Settings) throws(RenderError) {
    self.subject = subject
    self.settings = settings
    let game = subject.game
    plies =
      try settings.moves.map { moves throws(RenderError) in try Self.plies(of: moves, in: game) }
      ?? 0...game.mainLine.nodes.count
    let isBare = settings.look.isBare
    listed =
      isBare
      ? []
      : game.mainLine.nodes.indices.map(game.listedMove)
    clocks = isBare ? [] : game.clocks
  }

  private static func plies(of moves: ClosedRange<Int>, in game: Game) throws(RenderError) -> ClosedRange<Int>
  {
    func number(_ index: Int) -> Int { game.snapshot(afterPly: index).position.setup.moveNumber }
    let indices = game.mainLine.nodes.indices
    guard let first = indices.first(where: { moves.contains(number($0)) }),
      let last = indices.last(where: { moves.contains(number($0)) })
    else {
      let has = indices.last.map { "moves \(number(0)) to \(number($0))" } ?? "no moves"
      throw RenderError("--moves lies outside the game, which has \(has)")
    }
    return first...last + 1
  }

  /// The plies that a choice means. A puzzle counts from where its solver meets it.
  func plies(for choice: Settings.PlyChoice?) throws(RenderError) -> ClosedRange<Int> {
    let origin = min(subject.puzzle?.leadIn ?? 0, nodes.count)
    switch choice ?? (subject.puzzle == nil ? .last : .number(0)) {
    case .last: return plies.upperBound...plies.upperBound
    case .all: return min(max(plies.lowerBound, origin), plies.upperBound)...plies.upperBound
    case .number(let number):
      guard number <= nodes.count - origin else {
        throw RenderError("there is no ply \(number); the last is \(nodes.count - origin)")
      }
      return origin + number...origin + number
    }
  }

  /// The main line's resting state after a number of plies.
  func beat(afterPly ply: Int) -> Beat {
    var beat = ply == 0 ? Beat(game.start) : Beat(after: nodes[ply - 1])
    if ply == 0 { beat.annotate(with: game.mainLine.introduction) }
    beat.ply = ply
    beat.markings += settings.markings
    guard !settings.look.isBare else { return beat }
    beat.clocks = clocks[ply]
    beat.moveText = ply == 0 ? nil : listed[ply - 1].numberedText
    beat.evaluation = evaluation(afterPly: ply)
    if ply == nodes.count, game.error == nil, subject.puzzle == nil || game.status.isOver {
      beat.ending = game.ending
    }
    beat.remark = beat.check == nil ? nil : "Check"
    if beat.position.mayBeThreefold {
      let history = (max(ply - 150, 0)..<ply).lazy.map { game.snapshot(afterPly: $0).position }
      if case .claimableDraw(let reason) = beat.position.status(after: history) {
        beat.remark = "Draw can be claimed: \(reason.name(isClaim: true).lowercased())"
      }
    }
    return beat
  }

  /// Analysed games leave out the two that go without saying: the opening position and the mate.
  private func evaluation(afterPly ply: Int) -> Evaluation? {
    if let given = game.mainLine[annotationAfter: ply].evaluation {
      return given
    }
    if ply == 0 {
      return nodes.first?.annotation.evaluation != nil && game.start.position == Position()
        ? .centipawns(20) : nil
    }
    guard ply == nodes.count, ply > 1, nodes[ply - 2].annotation.evaluation != nil, game.status.isOver else {
      return nil
    }
    return game.status.winner.map { .mate(in: 0, winner: $0) } ?? .centipawns(0)
  }

  /// The facts that hold for the whole of it, around these beats.
  func storyboard(_ beats: [Beat], duration: Double) -> Storyboard {
    var story = Storyboard(beats: beats, duration: duration)
    story.orientation = orientation
    guard !settings.look.isBare else { return story }
    let tags = game.tags
    story.players = BySide(tags.player)
    let chapter = tags.known("ChapterName")
    story.needsTitle = chapter != nil && story.players.white == nil && story.players.black == nil
    story.title = settings.title ?? chapter ?? tags.known("Event") ?? subject.id.map { "Puzzle \($0)" }
    story.subtitle = chapter == nil ? tags.occasion : tags.known("StudyName")
    story.opening = tags.opening
    story.caption = subject.caption
    story.hasResult = game.result != nil && subject.puzzle == nil && plies.upperBound == nodes.count
    // A list of a puzzle's moves would give it away.
    if subject.puzzle == nil {
      story.moves = listed
      story.evaluations = (0...nodes.count).map(evaluation)
    }
    return story
  }

  private var orientation: Side {
    let solver = subject.puzzle.map { game.snapshot(afterPly: min($0.leadIn, nodes.count)).position.turn }
    switch settings.orientation {
    case .side(let side): return side
    case .turn: return solver ?? game.snapshot(afterPly: plies.lowerBound).position.turn
    case .player(let name): return game.tags.side(ofPlayer: name) ?? .white
    case .auto:
      return Side.allCases.first { $0.name.lowercased() == game.tags["Orientation"]?.lowercased() } ?? solver
        ?? .white
    }
  }
}

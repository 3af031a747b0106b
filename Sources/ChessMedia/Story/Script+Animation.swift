extension Script {
  /// Characters that a viewer reads in a second.
  private static let readingRate: Double = 17
  /// Characters of comment that are shown at a time.
  private static let pageLength: Int = 320
  private static let titleCardSeconds: Double = 2.5

  /// One step of the telling, before it has a time.
  private struct Step {
    var beat: Beat
    /// The move that leads to it, if one does, and the position it is made in.
    var move: (move: Move, position: Position)?
    /// Seconds for which the step before it is shown.
    var wait: Double
  }

  /// Every beat of the animation, with its start.
  func animation() throws(RenderError) -> Storyboard {
    var steps = steps(playing: try movesToPlay())
    if settings.look.switches["title-card"] == true, let first = steps.first, hasTitleCard {
      steps.insert(first, at: 0)
      (steps[0].beat.isTitleCard, steps[0].beat.comment, steps[1].wait) = (true, nil, Self.titleCardSeconds)
    }
    var (beats, clock): ([Beat], Double) = ([], 0)
    beats.reserveCapacity(steps.count)
    for (index, step) in steps.enumerated() {
      let next = index + 1 < steps.count ? steps[index + 1] : nil
      var pages = pages(of: step.beat, shownFor: next?.wait ?? settings.hold)
      let length = pages.map(\.seconds).reduce(0, +)
      if settings.gesture == .drag, let (move, position) = step.move, let origin = move.origin {
        pages[0].beat.dragTime = min(max(settings.slide * 2.5, 0.45), length / 2)
        pages[0].beat.selection = Selection(origin, in: position)
      }
      var shown: [Beat] = []
      for page in pages {
        shown.append(page.beat)
        shown[shown.count - 1].start = clock
        clock += page.seconds
      }
      expireHints(in: &shown, until: clock)
      if settings.gesture != nil, let (move, position) = next?.move, let origin = move.origin {
        split(&shown, at: clock - min(0.45, length * 0.4)) {
          ($0.selection, $0.dragTime) = (Selection(origin, in: position), nil)
        }
      }
      beats += shown
    }
    var story = storyboard(beats, duration: clock)
    if beats[0].isTitleCard, settings.look.isBare {
      (story.players, story.title, story.subtitle) = (
        BySide(game.tags.player), settings.title ?? game.tags.known("Event"), game.tags.occasion
      )
    }
    return story
  }

  private var hasTitleCard: Bool {
    settings.title != nil || ["White", "Black", "Event"].contains { game.tags.known($0) != nil }
  }

  private func steps(playing moves: [Int]) -> [Step] {
    let times = settings.isRealTime ? game.moveTimes : []
    var steps = [Step(beat: beat(afterPly: moves.first ?? plies.lowerBound), wait: 0)]
    for index in moves {
      if steps[steps.count - 1].beat.ply < index {
        // Moves that are left out pass in one transaction.
        steps.append(Step(beat: beat(afterPly: index), wait: settings.delay))
        steps[steps.count - 1].beat.changes = []
      }
      let before = game.snapshot(afterPly: index).position
      if settings.playsVariations, !nodes[index].variations.isEmpty {
        addVariations(of: nodes[index], from: beat(afterPly: index), to: &steps)
      }
      var wait = settings.delay
      if settings.isRealTime, let took = times[index], took > 0 || index > plies.lowerBound {
        wait = min(max(took / settings.speed, 0.1), settings.longestDelay)
      }
      if subject.puzzle?.leadIn == index { wait += settings.thinkingTime }
      steps.append(Step(beat: beat(afterPly: index + 1), move: (nodes[index].ply.move, before), wait: wait))
    }
    return steps
  }

  /// Plays each alternative to a move, and takes it back in one transaction.
  private func addVariations(of node: Node, from home: Beat, to steps: inout [Step]) {
    var back = home
    (back.changes, back.comment) = ([], nil)
    for line in node.variations {
      var current = home
      for (index, node) in line.nodes.enumerated() {
        addVariations(of: node, from: current, to: &steps)
        var beat = Beat(after: node)
        let listed = node.listed(in: current.position)
        (beat.ply, beat.clocks, beat.moveText) = (home.ply, home.clocks, listed.numberedText)
        beat.variation = (current.variation ?? []) + [listed]
        beat.markings += settings.markings
        if index == 0, let introduction = line.introduction.comment {
          beat.comment = introduction + (beat.comment.map { " … " + $0 } ?? "")
        }
        steps.append(Step(beat: beat, move: (node.ply.move, current.position), wait: settings.delay))
        current = beat
      }
      steps.append(Step(beat: back, wait: settings.delay * 1.5))
    }
  }

  /// A beat for each page of its comment, each lasting until it can have been read.
  private func pages(of beat: Beat, shownFor seconds: Double) -> [(beat: Beat, seconds: Double)] {
    guard let comment = beat.comment, settings.look.switches["comments"] == true, !settings.look.isBare else {
      return [(beat, seconds)]
    }
    var (texts, rest): ([String], Substring) = ([], comment[...])
    while !rest.isEmpty {
      var page = rest.prefix(Self.pageLength)
      if page.endIndex < rest.endIndex, let space = page.suffix(40).lastIndex(of: " ") {
        page = page[..<space]
      }
      rest = rest[page.endIndex...].drop { $0 == " " }
      texts.append(page + (rest.isEmpty ? "" : " …"))
    }
    return texts.enumerated().map { index, text in
      var page = beat
      page.comment = text
      return (page, max(0.8 + Double(text.count) / Self.readingRate, index == texts.count - 1 ? seconds : 0))
    }
  }

  private func expireHints(in beats: inout [Beat], until end: Double) {
    let start = beats[0].start
    for seconds in Set(beats[0].markings.compactMap(\.seconds)).sorted()
    where seconds > 0 && start + seconds < end {
      split(&beats, at: start + seconds) { $0.markings.removeAll { $0.seconds == seconds } }
    }
  }

  /// Changes what is shown from a time on.
  private func split(_ beats: inout [Beat], at time: Double, _ change: (inout Beat) -> Void) {
    guard let index = beats.lastIndex(where: { $0.start < time }) else { return }
    beats.insert(beats[index], at: index + 1)
    beats[index + 1].start = time
    for later in index + 1..<beats.count { change(&beats[later]) }
  }
}

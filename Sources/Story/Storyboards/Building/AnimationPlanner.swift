import Arguments
import ChessCore
import PGNKit

extension StoryboardBuilder {
  /// Every beat of the animation, with its start.
  /// - Parameter checkpoint: Is told the least number of beats whenever more is known, and may end the work.
  package func animation(timing: TimingSettings, checkpoint: (_ beats: Int) throws -> Void = { _ in }) throws
    -> Storyboard
  {
    let moves = try movesToPlay()
    var planner = AnimationPlanner(self, timing: timing, firstPly: moves.first ?? plies.upperBound)
    try planner.play(moves, checkpoint: checkpoint)
    return storyboard(planner.beats, duration: planner.clock)
  }

  /// The indices of the moves to play: all of them, or for highlights the turning points with the replies
  /// that show why, and the finish.
  func movesToPlay() throws(UnmetOption) -> [Int] {
    // A reel's first frame is its cover, so a puzzle opens as its solver meets it.
    let first = visibility.isReel && subject.leadIn <= plies.upperBound ? subject.leadIn : 0
    let all = max(plies.lowerBound, first)..<plies.upperBound
    guard let count = content.highlights, !all.isEmpty else { return Array(all) }
    var swings: [(index: Int, size: Double)] = []
    var last = game.mainLine[annotationAfter: all.lowerBound].evaluation
    for index in all {
      guard let now = nodes[index].annotation.evaluation else { continue }
      if let last { swings.append((index, abs(now.winningChances - last.winningChances))) }
      last = now
    }
    guard !swings.isEmpty else {
      throw UnmetOption(
        "\(option: "highlights") needs evaluations, and the game has none; add \(option: "engine", "stockfish")"
      )
    }
    var turningPoints: [Int] = []
    // An error can be explained. Other swings may only be where the engine changed its mind.
    func rank(_ swing: (index: Int, size: Double)) -> Double {
      swing.size + (nodes[swing.index].annotation.review == nil ? 0 : 1)
    }
    for swing in swings.sorted(by: { rank($0) > rank($1) })
    where turningPoints.count < count && swing.size > 0 {
      // A blunder that is answered by another is one moment.
      if !turningPoints.contains(where: { abs($0 - swing.index) == 1 }) { turningPoints.append(swing.index) }
    }
    return Set(turningPoints.flatMap { [$0, $0 + 1] } + all.suffix(2)).filter(all.contains).sorted()
  }
}

/// Gives positions their times. A position is held back until it is known what follows it, and then becomes
/// one beat or several: a page of its comment each, a timed marking less each, and a piece picked up.
private struct AnimationPlanner {
  /// A position, before it has a time.
  private struct Step {
    var beat: Beat
    /// The piece that was picked up to get there, if gestures are shown.
    var pickup: Selection?
  }

  /// Characters of comment that are shown at a time.
  private static let pageLength: Int = 320

  /// In real time, so that a premove is still seen.
  private static let shortestWait: Double = 0.1

  private(set) var beats: [Beat] = []
  private(set) var clock: Double = 0
  private let builder: StoryboardBuilder
  private let timing: TimingSettings
  /// Those of the markings that lie on every position.
  private let lifetimes: Set<Double>
  private let secret: Secret?
  private var pending: Step

  init(_ builder: StoryboardBuilder, timing: TimingSettings, firstPly: Int) {
    self.builder = builder
    self.timing = timing
    lifetimes = Set(builder.content.markings.compactMap(\.lifetime))
    secret = builder.excerpt.secret(in: builder.words)
    pending = Step(beat: builder.beat(afterPly: firstPly))
  }

  mutating func play(_ moves: [Int], checkpoint: (Int) throws -> Void) throws {
    let times = timing.isRealTime ? builder.game.moveTimes : []
    // Timed markings multiply the beats, and as far as that is known ahead, it is told before any is made.
    let shortest = timing.isRealTime ? min(Self.shortestWait, timing.delay) : timing.delay
    try checkpoint(moves.count * (1 + lifetimes.count { $0 < shortest }))
    beats.reserveCapacity(moves.count + 1)
    for index in moves {
      let node = builder.nodes[index]
      if pending.beat.ply < index {
        // Moves that are left out pass in one transaction.
        var jump = builder.beat(afterPly: index)
        jump.changes = []
        advance(to: Step(beat: jump), after: timing.delay)
      }
      // What else the opponent could have played would show a puzzle's idea before its task.
      if builder.content.playsVariations, !node.variations.isEmpty, index >= builder.subject.leadIn {
        try play(variationsOf: node, from: builder.beat(afterPly: index), checkpoint: checkpoint)
      }
      var wait = timing.delay
      if timing.isRealTime, let took = times[index], !took.isNaN, took > 0 || index > builder.plies.lowerBound
      {
        wait = min(max(took / timing.speed, Self.shortestWait), timing.longestDelay)
      }
      if builder.subject.puzzle?.leadIn == index { wait += timing.thinkingTime }
      let pickup = pickup(for: node, in: builder.game.snapshot(afterPly: index).position)
      advance(to: Step(beat: builder.beat(afterPly: index + 1), pickup: pickup), after: wait)
      try checkpoint(beats.count)
    }
    showPending(for: timing.hold, before: nil)
    try checkpoint(beats.count)
  }

  /// Plays each alternative to a move, and takes it back in one transaction.
  private mutating func play(variationsOf node: Node, from home: Beat, checkpoint: (Int) throws -> Void)
    throws
  {
    var back = home
    back.changes = []
    back.comment = nil
    for var line in node.variations {
      // A wrong try is played before the answer.
      for ply in 0...line.nodes.count where home.ply <= builder.subject.leadIn {
        secret?.conceal(&line[annotationAfter: ply], visibility: builder.visibility)
      }
      var current = home
      for (node, beat) in zip(line.nodes, builder.beats(of: line, from: home)) {
        try play(variationsOf: node, from: current, checkpoint: checkpoint)
        advance(to: Step(beat: beat, pickup: pickup(for: node, in: current.position)), after: timing.delay)
        current = beat
        try checkpoint(beats.count)
      }
      advance(to: Step(beat: back), after: timing.delay * 1.5)
    }
  }

  private func pickup(for node: Node, in position: Position) -> Selection? {
    guard builder.content.gesture != nil else { return nil }
    return node.ply.move.origin.map { Selection($0, in: position) }
  }

  private mutating func advance(to step: Step, after seconds: Double) {
    showPending(for: seconds, before: step)
    pending = step
  }

  private mutating func showPending(for seconds: Double, before next: Step?) {
    let first = beats.count
    let pages = pages(of: pending.beat.comment, shownFor: seconds)
    let length = pages.reduce(0) { $0 + $1.seconds }
    for page in pages {
      beats.append(pending.beat)
      beats[beats.count - 1].comment = page.text
      beats[beats.count - 1].start = clock
      clock += page.seconds
    }
    if builder.content.gesture == .drag, let pickup = pending.pickup {
      beats[first].dragTime = min(max(timing.slide * 2.5, 0.45), length / 2)
      beats[first].selection = pickup
    }
    expireMarkings(from: first)
    guard let pickup = next?.pickup else { return }
    let time = clock - min(0.45, length * 0.4)
    guard let index = beats[first...].lastIndex(where: { $0.start < time }) else { return }
    beats.insert(beats[index], at: index + 1)
    beats[index + 1].start = time
    for later in index + 1..<beats.count {
      beats[later].selection = pickup
      beats[later].dragTime = nil
    }
  }

  /// The pages of a comment, each lasting until it can have been read.
  private func pages(of comment: String?, shownFor seconds: Double) -> [(text: String?, seconds: Double)] {
    guard let comment, !comment.isEmpty, builder.visibility.comments else { return [(comment, seconds)] }
    var pages: [(text: String?, seconds: Double)] = []
    var rest = comment[...]
    while !rest.isEmpty {
      var page = builder.visibility.isReel ? rest.caption : rest.prefix(Self.pageLength)
      if page.endIndex < rest.endIndex, let space = page.suffix(40).lastIndex(where: " \n".contains) {
        page = page[..<space]
      }
      rest = rest[page.endIndex...].drop(while: " \n".contains)
      let endsSentence = builder.visibility.isReel && page.last.map(".!?".contains) == true
      let text = page + (rest.isEmpty || endsSentence ? "" : " …")
      let reading = TimingSettings.readingTime(of: text) * timing.readingShare
      pages.append((String(text), max(reading, rest.isEmpty ? seconds : 0)))
    }
    return pages
  }

  /// Adds a beat wherever a timed marking goes away, from the beat at an index to the end.
  private mutating func expireMarkings(from first: Int) {
    let start = beats[first].start
    let all = lifetimes.union(beats[first].markings.compactMap(\.lifetime))
    var due = all.filter { start + $0 < clock }.sorted()[...]
    guard !due.isEmpty else { return }
    let pages = Array(beats[first...])
    beats.removeLast(pages.count)
    var expiry = 0.0
    for (index, var page) in pages.enumerated() {
      page.expiry = expiry
      beats.append(page)
      let end = index + 1 < pages.count ? pages[index + 1].start : clock
      while let lifetime = due.first, start + lifetime <= end {
        due.removeFirst()
        expiry = lifetime
        page.start = start + lifetime
        page.expiry = expiry
        beats.append(page)
      }
    }
  }
}

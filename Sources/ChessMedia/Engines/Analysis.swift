import Threads
import UCIKit

/// Has an engine annotate a game: evaluations, suggested moves and marks for the errors.
package struct Analysis: Sendable {
  package var engine: String
  package var limit: SearchLimit
  /// How many ranked arrows to draw.
  package var suggestions: Int = 0
  /// How many copies of the engine share the positions.
  package var jobs: Int = 1

  package init(engine: String, limit: SearchLimit) {
    self.engine = engine
    self.limit = limit
  }

  /// Returns what the user should be told.
  /// - Parameters:
  ///   - isStill: Whether only the chosen ply is drawn, which spares the others.
  ///   - progress: Is told the share that is done.
  package func annotate(
    _ subject: inout Subject, settings: Settings, isStill: Bool,
    progress: @escaping (Double) -> Void = { _ in }
  ) throws -> [String] {
    let script = try Script(subject, settings: settings)
    let shown = isStill && !settings.look.showsGraph ? try script.plies(for: settings.ply) : script.plies
    // The move that led to the first picture is judged too.
    let plies = max(shown.lowerBound - 1, 0)...shown.upperBound
    let game = subject.game
    if let problem = game.snapshot(afterPly: plies.lowerBound).position.problem {
      throw RenderError("an engine cannot analyse this position: \(problem)")
    }
    let searches = try search(game, plies: plies, progress: progress)
    for ply in plies { record(searches[ply - plies.lowerBound], afterPly: ply, in: &subject.game) }
    for ply in plies.dropLast() where !game.mainLine.nodes[ply].annotation.nags.contains(where: \.judgesMove)
    {
      let (node, before) = (game.mainLine.nodes[ply], searches[ply - plies.lowerBound])
      let status = node.ply.after.position.status
      let end: Evaluation? =
        status.isOver ? status.winner.map { .mate(in: 0, winner: $0) } ?? .centipawns(0) : nil
      guard before?.bestMove != node.ply.move, node.ply.move != .null,
        let was = before?.candidates.first?.evaluation,
        let now = end ?? searches[ply + 1 - plies.lowerBound]?.candidates.first?.evaluation,
        let mark = Self.judgement(from: was, to: now, mover: node.ply.after.position.turn.opponent)
      else { continue }
      subject.game.mainLine.nodes[ply].annotation.nags.insert(mark, at: 0)
    }
    let stopped = searches.count { $0?.wasStopped == true }
    return stopped == 0
      ? []
      : ["the engine \(engine) overran its time and was stopped in \(stopped) of \(searches.count) positions"]
  }

  /// Each position is searched afresh, so that its result does not depend on which engine got it.
  private func search(_ game: Game, plies: ClosedRange<Int>, progress: @escaping (Double) -> Void) throws
    -> [Search?]
  {
    let moves = game.mainLine.nodes.map(\.ply)
    var (rest, searches): (IndexingIterator<ClosedRange<Int>>, [Search?]) = (plies.makeIterator(), [])
    try Pipeline<Int, Search?>.run(jobs: min(jobs, plies.count)) {
      rest.next()
    } makeWorker: {
      var running: Engine?
      return { ply in
        let engine = try running ?? Engine(self.engine)
        running = engine
        guard !game.snapshot(afterPly: ply).position.legalMoves.isEmpty else { return nil }
        return try engine.search(
          from: game.start.position, plies: Array(moves[..<ply]), limit: limit, lines: suggestions,
          afresh: true)
      }
    } deliver: {
      searches.append($0)
      progress(Double(searches.count) / Double(plies.count))
    }
    return searches
  }

  private func record(_ search: Search?, afterPly ply: Int, in game: inout Game) {
    guard let search else { return }
    var annotation = game.mainLine[annotationAfter: ply]
    if let best = search.candidates.first {
      (annotation.evaluation, annotation.depth) = (best.evaluation, best.depth)
    }
    let moves = search.candidates.isEmpty ? [search.bestMove] : search.candidates.map(\.move)
    for (move, style) in zip(moves.prefix(suggestions), [Marking.Style.primary, .secondary, .tertiary]) {
      guard var to = move.destination else { continue }
      // A drop is a circle; a Chess960 king that stays put points at its rook.
      if case .castle(let king, let rook) = move, king == to { to = rook }
      annotation.markings.append(Marking(from: move.origin ?? to, to: to, style: style))
    }
    game.mainLine[annotationAfter: ply] = annotation
  }

  /// Lichess's rule: by the drop in the mover's winning chances, and by a mate allowed or lost.
  package static func judgement(from before: Evaluation, to after: Evaluation, mover: Side) -> NAG? {
    let (before, after) = mover == .white ? (before, after) : (before.flipped, after.flipped)
    func eased(by margin: Int) -> NAG { margin > 999 ? .inaccuracy : margin > 700 ? .mistake : .blunder }
    switch (before, after) {
    case (.centipawns(let was), .mate(_, .black)): return eased(by: -was)
    case (.mate(_, .white), .centipawns(let now)): return eased(by: now)
    case (.mate(_, .white), .mate(_, .black)): return .blunder
    case (.centipawns, .centipawns):
      let drop = (before.winningChances - after.winningChances) * 100
      return drop >= 15 ? .blunder : drop >= 10 ? .mistake : drop >= 5 ? .inaccuracy : nil
    default: return nil
    }
  }
}

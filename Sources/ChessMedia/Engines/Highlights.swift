extension Script {
  /// The indices of the moves to play: all of them, or under `--highlights` the turning points with the
  /// replies that show why, and the finish.
  func movesToPlay() throws(RenderError) -> [Int] {
    let all = plies.lowerBound..<plies.upperBound
    guard let count = settings.highlights, !all.isEmpty else { return Array(all) }
    var swings: [(index: Int, size: Double)] = []
    var last = game.mainLine[annotationAfter: all.lowerBound].evaluation
    for index in all {
      guard let now = nodes[index].annotation.evaluation else { continue }
      if let last { swings.append((index, abs(now.winningChances - last.winningChances))) }
      last = now
    }
    guard !swings.isEmpty else {
      throw RenderError("--highlights needs evaluations, and the game has none; add --engine stockfish")
    }

    var turningPoints: [Int] = []
    for swing in swings.sorted(by: { $0.size > $1.size }) where turningPoints.count < count && swing.size > 0
    {
      // A blunder that is answered by another is one moment.
      if !turningPoints.contains(where: { abs($0 - swing.index) == 1 }) { turningPoints.append(swing.index) }
    }
    return Set(turningPoints.flatMap { [$0, $0 + 1] } + all.suffix(2)).filter(all.contains).sorted()
  }
}

extension Script {
  /// The positions that stills are wanted of, each as a beat of a storyboard.
  ///
  /// The storyboard holds the whole game, so that a still has the panels that the animation has.
  func stills() throws(RenderError) -> (story: Storyboard, beats: Range<Int>) {
    let wanted = try plies(for: settings.ply)
    let isAlone = settings.look.isBare || subject.puzzle != nil
    let span =
      isAlone ? wanted : min(plies.lowerBound, wanted.lowerBound)...max(plies.upperBound, wanted.upperBound)
    var beats = span.map(beat)
    let indices = wanted.lowerBound - span.lowerBound..<wanted.upperBound - span.lowerBound + 1
    for index in indices {
      if let squares = settings.lastMove { beats[index].lastMove = squares }
      if let square = settings.selected {
        beats[index].selection = Selection(square, in: beats[index].position)
      }
      guard !settings.nags.isEmpty else { continue }
      guard !beats[index].lastMove.isEmpty || wanted.count > 1 else {
        throw RenderError("--nag needs a move to sit on; add --last-move")
      }
      beats[index].badges = settings.nags.compactMap(Badge.init)
    }
    return (storyboard(beats, duration: 1), indices)
  }
}

extension Subject {
  /// - Throws: If the moves or the ply that the settings ask for do not exist.
  package func checkPly(under settings: Settings) throws(RenderError) {
    if settings.ply != nil || settings.moves != nil {
      _ = try Script(self, settings: settings).plies(for: settings.ply)
    }
  }
}

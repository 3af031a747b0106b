import Streams

extension Batch {
  /// Has two engines play, and saves their game at once, since it cannot be had again. Without an output, the
  /// picture and the PGN are "match" with the first number that is free for both.
  /// - Parameter play: Is called once the options are known to be right.
  /// - Returns: The runner that draws the game.
  package func recording(from start: Position, play: () throws -> Game) throws -> Runner {
    var batch = self
    batch.settings.changeDefaults { $0.content.playsVariations = false }
    batch.sources = [.subject(Subject(start))]
    _ = try batch.withFreeNames().runner()
    let game = try play()
    batch.sources = [.subject(Subject(game), name: "match")]
    batch = try batch.withFreeNames()
    if let path = batch.pgnPath.take() { try Sink.save(Array(game.pgn.utf8), to: NumberedPath.literal(path)) }
    return try batch.runner()
  }

  private func withFreeNames() throws -> Batch {
    var batch = self
    guard output == nil else { return batch }
    let suffixes = [try Plan(self).request.fileExtension, "pgn"]
    let stems = (1...).lazy.map { $0 == 1 ? "match" : "match-\($0)" }
    batch.stem = stems.first { stem in suffixes.allSatisfy { Occupant(of: "\(stem).\($0)").isNothing } }
    batch.pgnPath = pgnPath ?? batch.stem.map { $0 + ".pgn" }
    return batch
  }
}

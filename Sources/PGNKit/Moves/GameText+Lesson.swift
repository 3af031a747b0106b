import ChessCore

/// Who moves when in a lesson, where sides need not take turns.
extension GameText {
  /// The same text, to be read with free moves.
  package var asLesson: GameText {
    var text = self
    text.isLesson = true
    return text
  }

  /// Whose move a word is, and its number: as the number before it says, unless the move names the square of a
  /// piece of the other side.
  /// - Parameter last: The position before the previous move of the line.
  func turn(ofWord index: Int, meaning pattern: MovePattern?, in position: Position, after last: Position?)
    -> (side: Side, number: Int)
  {
    let number = tokens[..<index].last { $0.kind != .comment && $0.kind != .nag }.flatMap {
      $0.kind == .moveNumber ? $0 : nil
    }
    var side = number.map { isBlacks(number: $0) ? Side.black : .white } ?? position.turn
    if position.board.squares(of: side).isEmpty { side = position.turn }
    if case .board(_, let origins, _, _) = pattern, origins.count == 1,
      let piece = origins.first.flatMap({ position.board[$0] })
    {
      side = piece.side
    }
    let next = last.map { $0.setup.moveNumber + ($0.turn == .white && side == .black ? 0 : 1) }
    return (side, max(next ?? position.setup.moveNumber, number.map(value(ofNumber:)) ?? 0))
  }

  /// Whether a game that has a fault is set up as lessons are, and reads well as one.
  func mayBeLesson(failingAfter plies: Int, tags: Tags, checkpoint: () throws -> Void) rethrows -> Bool {
    guard tags["FEN"] != nil || plies <= 4, missingStart(tags: tags) == nil,
      let start = try? asLesson.startPosition(tags: tags)
    else { return false }
    return try Reading(asLesson, from: Snapshot(start), checkpoint: checkpoint).error == nil
  }
}

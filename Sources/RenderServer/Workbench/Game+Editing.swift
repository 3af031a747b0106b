import ChessMedia

extension Game {
  /// Makes a move the main line's. What was played there before stays as a variation.
  mutating func play(uci: String, afterPly ply: Int) throws(Refusal) {
    let before = snapshot(afterPly: ply)
    guard let move = before.position.playableMoves.first(where: { before.position.uci(of: $0) == uci }) else {
      throw Refusal(400, "\(Diagnostic.excerpt(uci)) is not a legal move here")
    }
    var rest = mainLine
    rest.introduction = Annotation()
    rest.nodes = Array(mainLine.nodes[ply...])
    guard rest.nodes.first?.ply.move != move else { return }
    var others: [Line] = []
    if let first = rest.nodes.first {
      rest.nodes[0].variations = []
      others = [rest] + first.variations
    }
    let known = others.firstIndex { $0.nodes.first?.ply.move == move }
    var nodes = known.map { others.remove(at: $0).nodes } ?? [Node(ply: before.ply(move))]
    nodes[0].variations += others
    mainLine.nodes.replaceSubrange(ply..., with: nodes)
    result = status.isOver ? Outcome(winner: status.winner) : nil
  }

  /// Drawing the same marking again takes it away, and another colour replaces it.
  mutating func toggle(_ marking: Marking, afterPly ply: Int) throws(Refusal) {
    let old = mainLine[annotationAfter: ply].markings
    let new =
      old.filter { ($0.from, $0.to) != (marking.from, marking.to) } + (old.contains(marking) ? [] : [marking])
    guard new.count <= ReadingLimits.markings else {
      throw Refusal(400, "a position takes at most \(ReadingLimits.markings) arrows and circles")
    }
    mainLine[annotationAfter: ply].markings = new
  }
}

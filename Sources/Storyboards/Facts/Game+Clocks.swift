import ChessCore
import PGNKit

extension Game {
  private var timeControl: TimeControl? { tags["TimeControl"].flatMap(TimeControl.init) }

  private func mover(ofPly index: Int) -> Side { mainLine.nodes[index].ply.after.position.turn.opponent }

  /// Both clocks at the start and after each ply. A move without a time keeps the last one known.
  var clocks: [BySide<Double?>] {
    let nodes = mainLine.nodes
    let base = start.position.setup.moveNumber == 1 ? timeControl?.stages[0].seconds : nil
    var current = BySide { side in
      nodes.indices.first { mover(ofPly: $0) == side && nodes[$0].annotation.clock != nil }.flatMap {
        index -> Double? in
        // A berserk or an odds game starts with far less than the tag says.
        nodes[index].annotation.clock.map { first in base.flatMap { $0 < first * 1.9 ? $0 : nil } ?? first }
      }
    }
    return [current]
      + nodes.indices.map { index in
        if let clock = nodes[index].annotation.clock { current[mover(ofPly: index)] = clock }
        return current
      }
  }

  /// The seconds that each move took, from its elapsed time or else from the clocks.
  package var moveTimes: [Double?] {
    let nodes = mainLine.nodes
    let control = timeControl
    let first = clocks[0]
    return nodes.indices.map { index in
      let annotation = nodes[index].annotation
      if let elapsed = annotation.elapsed { return elapsed }
      guard let after = annotation.clock,
        let before = index < 2 ? first[mover(ofPly: index)] : nodes[index - 2].annotation.clock
      else {
        return nil
      }
      // Lichess starts the clocks after the first move, and adds nothing for it.
      if index < 2, before == after { return 0 }
      let credit = control?.credit(afterMove: snapshot(afterPly: index).position.setup.moveNumber) ?? 0
      return max(before + credit - after, 0)
    }
  }
}

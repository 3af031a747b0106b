extension Game {
  /// The main line's move at an index.
  func listedMove(_ index: Int) -> ListedMove {
    mainLine.nodes[index].listed(in: snapshot(afterPly: index).position)
  }

  /// "12… Nf6 13. e5".
  /// - Parameter space: Goes between a number and its move.
  func movetext(_ indices: Range<Int>, space: String = " ") -> String {
    indices.map { index in
      let move = listedMove(index)
      return move.side == .white || index == indices.lowerBound
        ? move.numberedText.split(separator: " ").joined(separator: space) : move.text
    }.joined(separator: " ")
  }
}

extension Node {
  func listed(in position: Position) -> ListedMove {
    ListedMove(ply.move, in: position, nags: annotation.nags)
  }
}

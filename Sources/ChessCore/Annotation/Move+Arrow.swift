extension Move {
  /// Where its arrow ends. A Chess960 king that stays put points at its rook.
  package var pointedSquare: Square? {
    if case .castle(let king, let rook) = self, king == destination { rook } else { destination }
  }
}

extension Lineup {
  /// The identities for a board of which only the picture is known, as in a series of bare FENs.
  ///
  /// A piece that has not left its square is itself. The others are told by the last move if there is
  /// one, and then each is the nearest like piece that has gone.
  package func following(_ board: Board, lastMove: (from: Square, to: Square)?) -> Lineup {
    var next = self
    var gone = members.filter { board[$0.square] != $0.piece }
    var arrived = board.occupied.filter { self[$0]?.piece != board[$0] }
    for member in gone { next.vacate(member.square) }
    func match(_ from: Int, _ to: Int) {
      let member = gone.remove(at: from)
      let square = arrived.remove(at: to)
      next.place(board[square] ?? member.piece, id: member.id, on: square)
    }

    if let lastMove, let from = gone.firstIndex(where: { $0.square == lastMove.from }),
      let to = arrived.firstIndex(of: lastMove.to),
      let piece = board[lastMove.to],
      piece == gone[from].piece || gone[from].piece == Piece(piece.side, .pawn)
    {
      match(from, to)
    }
    while true {
      var nearest: (from: Int, to: Int, distance: Int)?
      for (from, member) in gone.enumerated() {
        for (to, square) in arrived.enumerated() {
          let files = square.file - member.square.file
          let ranks = square.rank - member.square.rank
          let isPromotion =
            member.piece.kind == .pawn && board[square]?.side == member.piece.side
            && square.rank == member.piece.side.opponent.homeRank && max(abs(files), abs(ranks)) == 1
          let distance = files * files + ranks * ranks + (isPromotion ? 100 : 0)
          if isPromotion || board[square] == member.piece, distance < nearest?.distance ?? .max {
            nearest = (from, to, distance)
          }
        }
      }
      guard let nearest else { break }
      match(nearest.from, nearest.to)
    }
    for square in arrived {
      if let piece = board[square] { next.place(piece, id: next.newID(), on: square) }
    }
    return next
  }
}

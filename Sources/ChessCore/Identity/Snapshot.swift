/// A position together with the identities of its pieces.
public struct Snapshot: Hashable, Sendable {
  /// The position.
  public let position: Position
  /// Which piece is which.
  public let lineup: Lineup
}

extension Snapshot {
  /// Starts following the pieces of a position.
  public init(_ position: Position) {
    self.init(position: position, lineup: Lineup(position.board))
  }

  /// Plays a move. This snapshot stays as it is, so going back to it is the undo.
  /// - Throws: `MoveError.illegal` if the move is not allowed.
  public func playing(_ move: Move) throws(MoveError) -> Ply {
    guard position.allows(move) else { throw .illegal }
    return ply(move)
  }

  /// Plays a move that is known to be legal.
  package func ply(_ move: Move) -> Ply {
    let next = position.after(move)
    var pieces = lineup
    var changes: [Change] = []
    changes.reserveCapacity(2)

    func remove(_ square: Square) {
      guard let member = pieces[square] else { return }
      pieces.vacate(square)
      changes.append(.removed(member.id, member.piece, from: square))
    }
    func land(from: Square, on to: Square, as promotion: Piece.Kind? = nil) {
      guard let member = lineup[from] else { return }
      pieces.place(Piece(member.piece.side, promotion ?? member.piece.kind), id: member.id, on: to)
      if from != to { changes.append(.moved(member.id, from: from, to: to)) }
      if let promotion { changes.append(.promoted(member.id, to: promotion)) }
    }

    if let square = move.capturedSquare(on: position.board) { remove(square) }
    if let origin = move.origin { pieces.vacate(origin) }
    switch move {
    case .normal(let from, let to, let promotion):
      land(from: from, on: to, as: promotion)
    case .enPassant(let from, let to):
      land(from: from, on: to)
    case .castle(let king, let rook):
      let landing = Wing(king: king, rook: rook).landing(beside: king)
      pieces.vacate(rook)
      land(from: king, on: landing.king)
      land(from: rook, on: landing.rook)
    case .drop(let kind, let to):
      let id = pieces.newID()
      let piece = Piece(position.turn, kind)
      pieces.place(piece, id: id, on: to)
      changes.append(.added(id, piece, on: to))
    case .null:
      break
    }
    // Whatever else the variant's rules took off the board, as an explosion does.
    for square in pieces.occupied - next.board.occupied { remove(square) }
    return Ply(move: move, changes: changes, after: Snapshot(position: next, lineup: pieces))
  }
}

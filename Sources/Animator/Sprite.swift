import ChessCore

/// A place on the board in squares: (0, 0) is a1 and (7, 7) is h8.
public struct BoardPoint: Hashable, Sendable {
  /// Along the ranks, from the a-file.
  public var file: Double
  /// Along the files, from the first rank.
  public var rank: Double

  /// The place of a square.
  public init(_ square: Square) {
    file = Double(square.file)
    rank = Double(square.rank)
  }

  init(from: Square, to: Square, share: Double) {
    self.init(from)
    file += Double(to.file - from.file) * share
    rank += Double(to.rank - from.rank) * share
  }

  /// The square that this place lies in, or nil off the board.
  public var square: Square? {
    Int(exactly: file.rounded()).flatMap { file in
      Int(exactly: rank.rounded()).flatMap { Square(file: file, rank: $0) }
    }
  }
}

/// A piece as it is to be drawn at one instant.
public struct Sprite: Hashable, Sendable {
  /// Which piece this is.
  public let id: PieceID
  /// What it looks like now. A promoting pawn is a pawn until it arrives.
  public let piece: Piece
  /// Where it is.
  public let place: BoardPoint
  /// From 0, invisible, to 1.
  public let opacity: Double
}

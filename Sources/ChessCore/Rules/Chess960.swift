/// Chess960 shuffles the back rank. Its moves are standard ones, since `Move.castle` names king and rook.
enum Chess960: Rules {}

extension Position {
  /// The Chess960 start with this number from 0 to 959, or nil. Number 518 is the standard start.
  public init?(chess960 number: Int) {
    guard (0..<960).contains(number) else { return nil }
    var row = [Piece.Kind?](repeating: nil, count: 8)
    func place(_ kind: Piece.Kind, onFree index: Int) {
      row[row.indices.filter { row[$0] == nil }[index]] = kind
    }
    row[number % 4 * 2 + 1] = .bishop
    row[number / 4 % 4 * 2] = .bishop
    place(.queen, onFree: number / 16 % 6)
    let knights = (0..<4).flatMap { left in (left + 1..<5).map { [$0, left] } }
    for index in knights[number / 96] { place(.knight, onFree: index) }
    for kind in [Piece.Kind.rook, .king, .rook] { place(kind, onFree: 0) }

    var setup = Position().setup
    for square in Bitboard.backRanks {
      setup.board[square] = row[square.file].map { Piece(square.rank == 0 ? .white : .black, $0) }
    }
    setup.castlingRooks = setup.board.rooks
    self.init(diagram: setup, variant: .chess960)
  }
}

extension Board {
  /// The first field of a FEN.
  public var fen: String { fen(promoted: .empty) }

  fileprivate func fen(promoted: Bitboard) -> String {
    var text: [UInt8] = []
    text.reserveCapacity(72)
    for rank in (0..<8).reversed() {
      var gap: UInt8 = 0
      for square in Bitboard.rank(rank) {
        guard let piece = self[square] else {
          gap += 1
          continue
        }
        if gap > 0 { text.append(UInt8(ascii: "0") + gap) }
        gap = 0
        text.append(piece.fenLetter)
        if promoted.contains(square) { text.append(UInt8(ascii: "~")) }
      }
      if gap > 0 { text.append(UInt8(ascii: "0") + gap) }
      if rank > 0 { text.append(UInt8(ascii: "/")) }
    }
    return String(decoding: text, as: UTF8.self)
  }
}

extension Setup {
  /// The setup as a FEN, with X-FEN castling rights, pockets in brackets and the checks left to give.
  public var fen: String {
    var text = board.fen(promoted: promoted)
    if let pockets {
      let held = Piece.allCases.flatMap { repeatElement($0.fenLetter, count: pockets[$0]) }
      text += "[\(String(decoding: held, as: UTF8.self))]"
    }
    text += " \(turn == .white ? "w" : "b") \(castlingField) \(enPassant?.description ?? "-")"
    if let remainingChecks { text += " \(remainingChecks.white)+\(remainingChecks.black)" }
    return text + " \(halfmoveClock) \(moveNumber)"
  }

  private var castlingField: String {
    var field = ""
    for side in Side.allCases {
      guard let king = board.king(of: side) else { continue }
      let rooks = board.squares(of: Piece(side, .rook)) & .rank(side.homeRank)
      for rook in (castlingRooks & rooks).reversed() {
        let (outermost, wing) = rook.file > king.file ? (rooks.last, "k") : (rooks.first, "q")
        let letter = rook == outermost ? wing : rook.fileName
        field += side == .white ? letter.uppercased() : letter
      }
    }
    return field.isEmpty ? "-" : field
  }
}

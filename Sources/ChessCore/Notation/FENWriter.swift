extension Board {
  /// The first field of a FEN.
  public var fen: String { String(decoding: fenBytes(promoted: .empty), as: UTF8.self) }

  fileprivate func fenBytes(promoted: Bitboard) -> [UInt8] {
    var text: [UInt8] = []
    text.reserveCapacity(96)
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
    return text
  }
}

extension Setup {
  /// The setup as a FEN, with X-FEN castling rights, pockets in brackets and the checks left to give.
  public var fen: String {
    var text = board.fenBytes(promoted: promoted)
    if let pockets {
      let held = Piece.allCases.flatMap { repeatElement($0.fenLetter, count: pockets[$0]) }
      text += [UInt8(ascii: "[")] + held + [UInt8(ascii: "]")]
    }
    func add(_ field: String) {
      text.append(UInt8(ascii: " "))
      for byte in field.utf8 { text.append(byte) }
    }
    add(turn == .white ? "w" : "b")
    add(castlingRooks.isEmpty ? "-" : castlingField)
    add(enPassant?.description ?? "-")
    if let remainingChecks { add("\(remainingChecks.white)+\(remainingChecks.black)") }
    add(String(halfmoveClock))
    add(String(moveNumber))
    return String(decoding: text, as: UTF8.self)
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

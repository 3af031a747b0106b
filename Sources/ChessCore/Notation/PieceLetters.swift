/// The capital letters that a language gives the pieces.
package struct PieceLetters: Hashable, Sendable {
  /// One byte per kind, pawn lowest.
  private let letters: UInt64

  /// - Parameter letters: Pawn, knight, bishop, rook, queen and king; a space where there is none.
  package init(_ letters: String) {
    self.letters = letters.utf8.reversed().reduce(0) { $0 << 8 | UInt64($1) }
  }

  package static let english: PieceLetters = PieceLetters(" NBRQK")

  func kind(_ letter: UInt8) -> Piece.Kind? {
    guard letter.isLetter else { return nil }
    for index: UInt8 in 0..<6 where UInt8(truncatingIfNeeded: letters &>> UInt64(index * 8)) == letter {
      return Piece.Kind(rawValue: index)
    }
    return nil
  }
}

import ChessCore

/// What is put together from a table's entries in the same way in every language.
extension Words {
  package func name(of kind: Piece.Kind, count: Int = 1) -> String {
    (count == 1 ? piece : pieces)[Int(kind.rawValue)]
  }

  /// A move as a person says it: "knight takes E5, check".
  /// - Parameter san: As `Position.san(of:)` gives it.
  package func spoken(san: String) -> String {
    let move = san.prefix { !"+#".contains($0) }
    let remark = san.hasSuffix("#") ? checkmate : san.hasSuffix("+") ? check : nil
    let said = move == "O-O" ? castlesShort : move == "O-O-O" ? castlesLong : spoken(plain: move)
    return said + (remark.map { ", " + $0.lowercased() } ?? "")
  }

  private func spoken(plain move: Substring) -> String {
    func kind(_ letter: Character?) -> Piece.Kind? { Piece.Kind.allCases.first { $0.letter == letter } }
    func spelled(_ square: some Sequence<Character>) -> String {
      square.map { letter in zip("abcdefgh", spokenFiles).first { $0.0 == letter }?.1 ?? String(letter) }
        .joined()
    }
    let body = move.prefix { $0 != "=" }
    guard body.last?.isNumber == true else { return pass }
    let square = spelled(body.suffix(2))
    let mover = kind(body.first)
    let origin = mover == nil ? "" : spelled(body.dropFirst().dropLast(2).filter { !"x@-".contains($0) })
    let piece = name(of: mover ?? .pawn) + (origin.isEmpty ? "" : " " + origin)
    if body.contains("@") { return spoken(piece, droppedOn: square) }
    let step =
      body.contains("x") ? spoken(piece, takes: square) : mover == nil ? square : spoken(piece, to: square)
    return kind(move.last).map { spoken(step, promotingTo: name(of: $0)) } ?? step
  }
}

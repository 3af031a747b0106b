import Animator
import ChessCore
import Drawing

/// What a web page needs to go with the pictures.
extension BoardPainter {
  /// The panels' colours, by the names of their roles. The background is first.
  package var pageColors: [(role: String, color: Color)] {
    [
      ("ground", colors.background), ("card", colors.card), ("text", colors.text),
      ("faint", colors.faintText),
      ("accent", colors.accent), ("on-accent", colors.textOnAccent),
      ("link", colors.ink(colors.accent.mixed(with: colors.text, 0.35))),
      ("square", look.theme.light.opacity(1)),
    ]
  }

  /// A piece as the board would have it on a square.
  package func item(of piece: Piece, on square: Square) -> Item { art.item(piece, at: BoardPoint(square)) }
}

import ChessMedia
import Foundation
import Testing

@Suite struct AltTextTests {
  @Test func aPositionNamesItsPiecesAndWhoIsToMove() throws {
    let game = try Game(pgn: "[FEN \"4k3/8/8/8/8/8/P6P/R3K3 w - - 0 1\"]\n\n*")
    #expect(
      try AltText.ofStills(Subject(game), settings: settings()) == """
        Chess position, seen from White's side. White: king on e1; rook on a1; pawns on a2, h2. \
        Black: king on e8. White to move.

        """)
  }

  @Test func aGameNamesItsPlayersMovesAndEnd() throws {
    let text = try AltText.ofAnimation(Subject(Game(fixture: "opera")), settings: settings("moves=16-"))
    #expect(text.hasPrefix("Animated chess game, Paul Morphy (White) against Duke of Brunswick"))
    #expect(text.contains("It starts from this position."))
    #expect(text.contains("Moves: 16. Qb8+!! Nxb8 17. Rd8#."))
    #expect(text.hasSuffix("Last move: d1 to d8. Checkmate, 1–0.\n"))
  }

  @Test func aPuzzlesStillGivesNothingAway() throws {
    let text = try AltText.ofStills(.puzzle(), settings: settings())
    #expect(text.hasSuffix("Last move: h8 to g8. White to move.\n") && !text.contains("f8"))
  }

  @Test func whatIsHiddenIsNotDescribed() throws {
    let subject = Subject(try Game(pgn: "1. e4 { [%cal Gc7c5] [%csl Rd4] } *"))
    for describe in [AltText.ofStills, AltText.ofAnimation] {
      #expect(try describe(subject, settings()).contains("Arrow from c7 to c5."))
      #expect(
        try describe(subject, settings("hide=arrows,last-move")).hasSuffix(
          "h7. Circle on d4. Black to move.\n"))
    }
  }
}

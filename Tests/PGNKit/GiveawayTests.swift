import ChessMedia
import Testing

@Suite struct GiveawayTests {
  private func castling(in variant: String) -> String {
    "[Variant \"\(variant)\"] [FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"] 1. O-O *"
  }

  @Test(arguments: ["Giveaway", "suicide"]) func aSideCastlesIfItsFENSaysSo(variant: String) throws {
    let game = try Game(pgn: castling(in: variant))
    #expect(game.end.position.fen == "4k3/8/8/8/8/8/8/5RK1 b - - 1 1")
    #expect(try Game(pgn: game.pgn).end.position == game.end.position)
  }

  @Test func antichessHasNoCastling() {
    #expect(throws: Diagnostic.self) { try Game(pgn: castling(in: "Antichess")) }
  }
}

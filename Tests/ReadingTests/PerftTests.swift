import ChessCore
import Testing

@Test func startingPosition() { #expect(Position().perft(3) == 8902) }

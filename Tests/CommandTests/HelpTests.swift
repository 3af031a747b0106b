import TestSupport
import Testing

@Test func version() throws { #expect(try Folder().pgn2gif("--version").text.hasPrefix("pgn2gif ")) }

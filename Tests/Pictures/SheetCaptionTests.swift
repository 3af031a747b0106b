import CairoRenderer
import TestSupport
import Testing

@testable import ChessMedia

@Suite struct SheetCaptionTests {
  private func height(of pgn: String) throws -> Int {
    try Subject(Game(pgn: pgn)).render(.sheet, "sheet=1x1 size=256").size.height
  }

  private func texts(under caption: Sheet.Caption, size: Int = 256) throws -> [Text] {
    let look = try settings("size=\(size)").look
    let sheet = try #require(Sheet(columns: 1, rows: 1, look: look, hasHeading: false, hasComments: false))
    let cell = Sheet.Cell(Picture(width: size, height: size, layers: []), caption: caption, comment: nil)
    return sheet.page([cell], heading: nil, typesetter: CairoRenderer()).picture.layers.joined()
      .flatMap(\.art.commands).compactMap { if case .text(let text, _) = $0 { text } else { nil } }
  }

  @Test func onlyPlayersTakeASecondLine() throws {
    #expect(try height(of: "1. e4") == 310 && height(of: "[White \"A\"] 1. e4") == 341)
  }

  @Test func aLongNameIsSetSmallerAndWhole() throws {
    let names = BySide(white: "Praggnanandhaa Rameshbabu", black: "Vachier-Lagrave, Maxime")
    let players = BySide { Player(name: names[$0], title: "GM", rating: "2750") }
    let texts = try texts(
      under: .players(players, BySide(white: .turn("White to move"), black: nil)), size: 128)
    // A pointer has taken the place of the words.
    #expect(texts.count == 2)
    for side in Side.allCases {
      var text = try #require(texts.first { $0.runs.contains { $0.string == names[side] } })
      let room = try #require(text.maxWidth)
      text.maxWidth = nil
      #expect(CairoRenderer().measure(text).width <= room)
    }
  }

  @Test func resultsAreTheLargestAndOnlyBoldText() throws {
    let players = BySide { Player(name: $0.name, rating: "2750") }
    let texts = try texts(
      under: .players(players, BySide(white: .score("1", isWin: true), black: .score("0"))))
    let bold = texts.filter { $0.runs.contains(where: \.isBold) }
    #expect(bold.map { $0.runs[0].string } == ["1", "0"] && texts.count == 4)
    #expect(texts.filter { !bold.contains($0) }.allSatisfy { $0.size < bold[0].size })
  }

  @Test func ratingsShowUnlessTheyAreHidden() throws {
    func bytes(_ tags: String, _ options: String = "") throws -> [UInt8] {
      try Subject(Game(pgn: "[White \"A\"] \(tags) 1. e4")).render(.sheet, "sheet=1x1 " + options).bytes
    }
    let rated = "[WhiteElo \"2100\"]"
    #expect(try bytes(rated) != bytes("") && bytes(rated, "hide=ratings") == bytes(""))
  }

  @Test(arguments: [
    ("Carlsen,M", "Carlsen, M"), ("Таль,М", "Таль, М"), ("So, W", "So, W"), ("1,000 fans,", "1,000 fans,"),
  ])
  func aNameGetsItsSpaceEverywhere(written: String, shown: String) throws {
    let game = try Game(pgn: "[White \"\(written)\"] [Black \"B\"] 1. e4")
    #expect(game.tags.player(.white)?.name == shown && game.tags["White"] == written)
    #expect(game.tags.matchup(in: Language.english.words) == shown + " – B")
    #expect(try Subject(game).render(.still, "size=64").altText?.contains(shown) == true)
  }
}

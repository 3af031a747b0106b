import Testing

@testable import ChessMedia

@Suite struct LanguageTests {
  /// The entries that are functions, each with what it has to contain.
  private static func phrases(of words: any Words) -> [(text: String, parts: [String])] {
    let counted = [
      words.days, words.checks, words.mate, words.rating, words.number, words.game,
    ]
    let single = [words.puzzle, words.round, words.position, words.annotated, words.from]
    let double = [
      words.spoken(_:to:), words.spoken(_:takes:), words.spoken(_:droppedOn:), words.spoken(_:promotingTo:),
      words.players, words.path, words.arrow,
    ]
    return counted.map { ($0(7), ["7"]) } + single.map { ($0("<1>"), ["<1>"]) }
      + double.map { ($0("<1>", "<2>"), ["<1>", "<2>"]) }
  }

  /// The stored entries by their names.
  private static func entries(of words: Any) -> [String: [String]] {
    Mirror(reflecting: words).children.reduce(into: [:]) { entries, child in
      if child.value is PlayerWords { return entries.merge(Self.entries(of: child.value)) { $0 + $1 } }
      let sides = (child.value as? BySide<String>).map { [$0.white, $0.black] }
      entries[child.label ?? ""] = sides ?? child.value as? [String] ?? [child.value as? String ?? ""]
    }
  }

  @Test(arguments: Language.allCases) func noEntryIsMissingOrEmpty(language: Language) {
    let entries = Self.entries(of: language.words)
    let english = Self.entries(of: Language.english.words)
    #expect(english["piece"]?.count == 6 && english["spokenFiles"]?.count == 8)
    #expect(entries.mapValues(\.count) == english.mapValues(\.count))
    for (name, forms) in entries {
      #expect(!forms.contains { $0.allSatisfy(\.isWhitespace) } && Set(forms).count == forms.count, "\(name)")
    }
    for (text, parts) in Self.phrases(of: language.words) {
      #expect(parts.allSatisfy { text.contains($0) } && text.count > parts.joined().count, "\(text)")
    }
  }

  @Test func numbersGovernTheirNouns() {
    #expect(
      [1, 2, 5, 11, 12, 21, 24, 111].map(Language.russian.words.days) == [
        "1 день", "2 дня", "5 дней", "11 дней", "12 дней", "21 день", "24 дня", "111 дней",
      ])
    #expect([1, 2].map(Language.german.words.mate) == ["Matt in 1 Zug", "Matt in 2 Zügen"])
    #expect([0, 1, 2].map(Language.french.words.checks) == ["0 échec", "1 échec", "2 échecs"])
  }

  @Test(
    arguments: [
      (.german, "Nbxd7+", "Sbxd7+"), (.french, "Kxb8", "Rxb8"), (.french, "Rb1", "Tb1"),
      (.dutch, "N@f3", "P@f3"),
      (.dutch, "P@e4", "@e4"), (.english, "P@e4", "P@e4"), (.russian, "Ke2", "Крe2"),
      (.spanish, "O-O-O#", "O-O-O#"),
      (.figurine, "bxa8=Q#", "bxa8=♕#"), (.hungarian, "Bb5", "Fb5"),
    ] as [(Notation, String, String)])
  func aMoveIsWrittenInANotation(notation: Notation, san: String, expected: String) {
    #expect(notation.write(san) == expected)
  }

  @Test(
    arguments: [
      (.english, "e4", "E4"), (.english, "Nf3", "knight to F3"),
      (.english, "Nbxd7+", "knight B takes D7, check"),
      (.english, "R1e2", "rook 1 to E2"),
      (.english, "bxa8=Q#", "pawn takes A8, promoting to a queen, checkmate"),
      (.english, "O-O-O+", "castles queenside, check"), (.english, "P@e4", "pawn dropped on E4"),
      (.english, "--", "pass"), (.german, "Bxf7+", "Läufer schlägt F7, schach"),
      (.french, "O-O", "petit roque"),
      (.russian, "Qxh7#", "ферзь бьёт аш7, мат"),
    ] as [(Language, String, String)])
  func aMoveIsSpoken(language: Language, san: String, expected: String) {
    #expect(language.words.spoken(san: san) == expected)
  }

  @Test func aStoryIsToldInItsLanguageAndNotation() throws {
    let game = try Game(pgn: "1. e4 f5 (1... Nf6 $14) 2. Qh5+ 0-1")
    let beats = try game.story("language=de variations").beats
    #expect(beats.compactMap(\.moveText).suffix(4) == ["1… Sf6", "1. e4", "1… f5", "2. Dh5+"])
    #expect(beats.compactMap(\.comment) == ["Weiß steht etwas besser."])
    #expect(beats.last?.remark == "Schach" && beats.last?.ending?.reason == "Schwarz gewinnt")
    #expect(try game.story("notation=figurine language=de").moves.last?.text == "♕h5+")
  }

  @Test func russianPicturesAndAltTextHaveNoLatinWord() throws {
    let game = try Game(
      pgn: "[White \"Таль\"]\n\n1. f3 e5 (1... Nf6) 2. g4 $19 { [%cal Gd8h4] [%csl Re1] } Qh4# 0-1")
    let options = "language=ru variations show=move-list,comments,status,caption"
    for subject in [Subject(game), try .puzzle()] {
      let painter = try subject.painter(options)
      let shown = painter.storyboard.beats.indices.flatMap { painter.picture(of: Frame(beat: $0)).words }
      let alt = try #require(try subject.render(.animation, options + " size=64 slide=0").altText)
      // Files and the sign of a capture are Latin in Russian too, and an id is the user's.
      let text = (shown.joined() + alt).split(separator: "001KR").joined()
      #expect(
        text.contains("Ход белых")
          && !text.contains { $0.isASCII && $0.isLetter && !"abcdefghx".contains($0) }, "\(text)")
    }
  }

  @Test func aLanguageIsNamedByItsCodeLocaleOrName() throws {
    let languages = try ["DE", "pt-BR", "ru_RU.UTF-8", "french"].map {
      try settings("language=\($0)").content.language
    }
    #expect(languages == [.german, .portuguese, .russian, .french])
    #expect(throws: UsageError.self) { try settings("language=pl") }
  }
}

import Testing

@testable import ChessMedia
@testable import Storyboards

/// What a voice and subtitles say.
@Suite struct ScriptTests {
  private func script(_ pgn: String, _ options: String = "") throws -> (speech: [String], cues: [[String]]) {
    let request = try RenderRequest(.animation, settings: settings(options))
    var game = try Game(pgn: pgn)
    game.mainLine.wordReviews(as: request.settings.content)
    let builder = try request.builder(of: Subject(game))
    let story = try builder.animation(timing: request.settings.timing)
    let passages = builder.passages(of: story)
    return (passages.map(\.speech), passages.flatMap(story.subtitles).map(\.lines))
  }

  @Test(
    arguments: [
      ("", "Mistake. Rook to H2 was better."), ("notation=finnish", "Mistake. Rook to H2 was better."),
      ("language=fr notation=english", "Erreur. Il valait mieux jouer tour H2."),
      ("language=ru notation=figurine", "Ошибка. Лучше было ладья аш2."),
    ])
  func theBetterMoveIsSpokenInEveryNotation(options: String, words: String) throws {
    #expect(try script("1. h4 e5 2. f3? {[%review Rh2]}", options).speech.last?.hasSuffix(words) == true)
  }

  @Test(
    arguments: [
      (
        .english, "Or 12. e4 and 12...N@g5, e8=Q#",
        "Or E4 and knight dropped on G5, E8, promoting to a queen, checkmate"
      ),
      (.english, "Bad. Qa5+ was best. Bad. c3 too.", "Bad. Queen to A5, check, was best. Bad. C3 too."),
      (.english, "In 1997. Or 1-0 at 3.5 e4=x", "In 1997. Or 1-0 at 3.5 e4=x"),
      (.german, "Nach Sf3 oder Rd1 und ♕h5", "Nach Springer F3 oder Turm D1 und Dame H5"),
      (.french, "Rd1 ou Td1", "Rd1 ou tour D1"), (.russian, "Крe2 и Кf3", "король е2 и конь эф3"),
    ] as [(Language, String, String)])
  func movesInCommentsAreSpokenWhereTheirLettersAreClear(language: Language, comment: String, said: String) {
    var content = ContentSettings()
    content.language = language
    #expect(content.spoken(comment: comment) == said)
  }

  @Test func aHighlightNamesWhatItJudgesAndWhereItIs() throws {
    let pgn = """
      1. e4 {[%eval 0.2]} e5 {[%eval 0.2]} 2. Qh5?! {[%eval -0.3] [%review Nf3]} Ke7?? {[%eval 9] [%review Nc6]}
      3. a3 {[%eval -1]} a6 {[%eval -1]} 4. b3 {[%eval -1]} b6 {[%eval -1]} 5. c3 {[%eval -1]} *
      """
    let (speech, cues) = try script(pgn, "highlights=1")
    #expect(
      speech == [
        "Move 2, White: queen to H5. Inaccuracy. Knight to F3 was better.",
        "king to E7. Blunder. Knight to C6 was better.", "A3.", "Move 4, Black: B6.", "C3.",
      ])
    #expect(cues[0] == ["2. Qh5?! Inaccuracy. 2.Nf3 was better."])
  }

  @Test(
    arguments: [
      ("g4 Qh4# {Black wins by checkmate.} 0-1", "", "queen to H4, checkmate. Black wins."),
      ("g4 {0-1 White resigns.} 0-1", "", "G4. Resignation. Black wins."),
      ("g4 {White resigns.} 0-1", "language=de", "G4. Aufgabe. Schwarz gewinnt."),
      ("g4 {Seeing the queen, he resigned.} 0-1", "", "G4. Seeing the queen, he resigned."),
      ("g4 {Black wins a tempo.} 0-1", "", "G4. Black wins a tempo. Black wins."),
      ("g4 {The game is a draw.} 1/2-1/2", "", "G4. Draw."), ("g4 {Black wins} *", "", "G4. Black wins."),
    ])
  func theResultIsSaidOnce(end: String, options: String, said: String) throws {
    #expect(try script("1. f3 e5 2. " + end, options).speech.last == said)
  }

  @Test(
    arguments: [
      ("Live Chess", "", "Lind vs Varga", nil),
      ("Club final", "language=de", "Lind gegen Varga", "Club final"),
      ("Rated Blitz game", "hide=players", "The game turns on move 2", nil),
      ("Live Chess", "title=Ouch", "Ouch", nil),
    ] as [(String, String, String, String?)])
  func aReelsHookIsThePlayersOrTheTurningPoint(event: String, options: String, hook: String, note: String?)
    throws
  {
    let tags = "[Event \"\(event)\"]\n[White \"Lind, Ada\"]\n[Black \"Varga (Computer)\"]\n\n"
    let story = try Game(pgn: tags + "1. f3 e5 {[%eval -0.6]} 2. g4 {[%eval #-1]}").story(
      "preset=reel " + options)
    #expect(story.title == hook && story.subtitle == note)
  }

  @Test func aLongCommentBecomesCuesOfTwoShortLines() {
    let text =
      "1. e4 This opens lines for the queen and the bishop. After 12. Nf3, which nobody had tried before that day, "
      + "White keeps everything under control " + String(repeating: "и", count: 100)
    let cues = Cue.all(of: [text], during: 2..<14)
    let lines = cues.flatMap(\.lines)
    #expect(cues[0].lines.joined(separator: " ") == "1. e4 This opens lines for the queen and the bishop.")
    #expect(
      cues.allSatisfy { $0.lines.count <= 2 } && lines.allSatisfy { $0.count <= 42 && !$0.hasSuffix("12.") })
    #expect(lines.joined().filter { $0 != " " } == text.filter { $0 != " " })
    #expect([2] + cues.map(\.times.upperBound) == cues.map(\.times.lowerBound) + [14])
    #expect(Cue.all(of: [text], during: 0..<0.1).map(\.lines) == [lines])
  }

  @Test func theEndCardIsSubtitled() throws {
    var needs = RenderRequest.Needs()
    needs.subtitles = true
    let request = try RenderRequest(
      .animation, settings: settings("size=64 slide=0 end-card=Bye"), needs: needs)
    let subtitles = try Renderer().render(request, of: Subject(Game(pgn: "1. e4 1-0"))).subtitles
    #expect(
      subtitles == [
        Subtitle(start: 1, end: 4, lines: ["1. e4", "White wins."]),
        Subtitle(start: 4, end: 7, lines: ["Bye"]),
      ])
  }
}

import ChessCore
import PGNKit
import Testing

struct CommentDialectTests {
  /// What a comment on Black's first move says. It must say the same once the game has been written.
  private func note(_ comment: String, tags: String = "") throws -> Annotation {
    let read = try Game(pgn: "\(tags) 1. e4 e5 {\(comment)} 2. Nf3")
    let note = read.mainLine.nodes[1].annotation
    let again = try Game(pgn: read.pgn).mainLine.nodes[1].annotation
    #expect(again == note && again.paragraphs == note.paragraphs)
    return note
  }

  @Test(arguments: [
    "3.5/4, a fine start.", "4.5/9", "3.5/4 3 rounds to go", "0.5/3 so far", "+0.30/20 is what it says",
    "1920s",
    "1.5s was all he had", "(see 5. Nc3)", "(d4)", "2 minutes left", "See the Diagram", "Diagram 3 shows it.",
    "Diagram #3", "# of pawns", "#1 seed", "#Blitz", "threat: Qh7#", "mate by Qh7 #", "It cost $2",
    "won $150",
    "a<b and c>d", "N < R > P", "<script>", "Q&A; R&D", "&nope; &#xD800;", "¿Por qué?", "!!!! wow", "[%open",
    "a\u{A0}b",
  ]) func ordinaryWordsStay(comment: String) throws {
    var expected = Annotation()
    expected.comment = comment
    #expect(try note(comment) == expected)
  }

  @Test(arguments: [
    ("One\nline.\r\n\r\nTwo.", ["One line.", "Two."]), ("One.\r\rTwo.", ["One.", "Two."]),
    ("One.\n\n[%clk 0:01] %two", ["One.", "%two"]), ("One\n[%clk 0:01]\nline.", ["One line."]),
    ("<P>A <b>b</b>old<br />b</p>&nbsp;", ["A bold", "b"]), ("a<br>\nb<br>\n<br>\nc", ["a b", "c"]),
    ("<a href=\"x?a=1&b=2\">link</a>", ["link"]), ("R&eacute;ti&#146;s &#x2658; &amp;lt;", ["Réti’s ♘ &lt;"]),
    ("&lt;b&gt; &#91;%clk 1] &#91;#]", ["<b> [%clk 1] [#]"]), ("&#68;iagram", ["Diagram"]),
    ("12. Nf3 $1 or Qh5+ $6 then", ["12. Nf3! or Qh5+?! then"]),
  ]) func paragraphs(comment: String, expected: [String]) throws {
    #expect(try note(comment).paragraphs == expected)
  }

  @Test(
    arguments: [
      ("#", nil), ("Diagram", nil), ("Diagramm #", nil), ("Diagram [#] So.", "So."), ("# So.", "So."),
      ("So. Diagram", "So."), ("[pgndiagram flip=true] So.", "So."), ("[%diag 1]", nil),
      ("See the Diagram [#]", "See the Diagram"), ("#So.} {#", "So."),
    ] as [(String, String?)]) func diagramMarks(comment: String, rest: String?) throws
  {
    let note = try note(comment)
    #expect(note.hasDiagramMark && note.comment == rest)
  }

  @Test func chessForgePutsThingsBeforeTheMove() throws {
    let nodes = try Game(pgn: "1. e4 e5 {[%diag 4][%cbm Now, simply] Solid.}").mainLine.nodes
    #expect(nodes.map(\.annotation.comment) == ["Now, simply", "Solid."])
    #expect(nodes.map(\.annotation.hasDiagramMark) == [true, false])
  }

  @Test func aSignOpensAComment() throws {
    let note = try note("?! Too early.")
    #expect(note.nags == [.inaccuracy] && note.comment == "Too early.")
    let judged = try Game(pgn: "1. e4! {? was the old view}").mainLine.nodes[0].annotation
    #expect(judged.nags == [.good] && judged.comment == "? was the old view")
  }

  @Test func chessComsDollarsAreSigns() throws {
    let note = try note("Wow $1 $1 Why $2 A $2 fee, $1.50 or $20 $2", tags: "[Site \"Chess.com\"]")
    #expect(note.comment == "Wow!! Why? A $2 fee, $1.50 or $20?")
  }

  @Test(
    arguments: [
      ("+0.28/17, 0.700s", -28, 0.7, nil), ("+0.28/17 1.5s, tl=9.5s, n=512, pv=\"a2a3 a7a6\"", -28, 1.5, nil),
      ("+1.75/15 0.150s Black wins", -175, 0.15, "Black wins"),
      ("+0.00/9 2s, 3-fold repetition", 0, 2, "3-fold repetition"), ("+0.4/18 1830 912044", 40, 1.83, nil),
      ("+1.37 14/0 267 458718", -137, 0.267, nil), ("(e7-e5 Ng1-f3) +0.25/12 3", -25, 3, nil),
      ("(Nf3) [%eval 25,12] [%emt 0:00:03]", 25, 3, nil), ("0.5/12 3} {0.7/12 4", 70, 4, nil),
      ("[%eval 0.47/16] 0.25s", 47, 0.25, nil),
    ] as [(String, Int, Double, String?)]) func enginesFigures(
      comment: String, score: Int, time: Double, rest: String?
    ) throws
  {
    let note = try note(comment)
    #expect(note.evaluation == .centipawns(score) && note.elapsed == time && note.comment == rest)
  }

  @Test func scidsMarks() throws {
    let (from, to) = try (square("g1"), square("f3"))
    #expect(
      try note("[%mark g1 DarkGreen][%draw full,f3][%draw X,a1,red][%draw arrow,g1,f3,#102030]").markings == [
        Marking(.fill, on: from), Marking(.fill, on: to, style: .red),
        Marking(.symbol(.cross), on: try square("a1"), style: .red),
        Marking(from: from, to: to, style: .color(0x102030)),
      ])
  }

  @Test func badgesAndQuestionsAreWritten() throws {
    let comment =
      #"[%c_effect e5;square;e5;type;Book] [%tqu "En","Is &quot;it&quot; [safe]?","","","g1f3","",1]"#
    let note = try note(comment)
    #expect(note.classification == "Book" && note.question == "Is \"it\" [safe]?")
  }

  @Test func entitiesInTags() throws {
    let read = try Game(pgn: "[White \"O&#39;Dell &amp; Q&A &amp;lt;\"] *")
    #expect(read.tags["White"] == "O'Dell & Q&A &lt;")
    #expect(try Game(pgn: read.pgn).tags["White"] == read.tags["White"])
  }

  @Test(
    arguments: [
      ("2024.03.??", "2024-03", "2024.03.??"), ("5 Mar 2024", "5 Mar 2024", "2024.03.05"),
      ("5. März 2024", "5. März 2024", "2024.03.05"), ("5 marca", "5 marca", "????.??.??"),
      ("5 Ocak 2024", "5 Ocak 2024", "2024.??.??"), ("2024-03-05T10:00Z", "2024-03-05", "2024.03.05"),
      ("??.??.2024", "2024", "2024.??.??"), ("unknown", nil, "????.??.??"),
    ] as [(String, String?, String)]) func dates(text: String, shown: String?, written: String) throws
  {
    let read = try Game(pgn: "[Date \"\(text)\"] *")
    #expect(read.tags.shownDate == shown && read.pgn.contains("[Date \"\(written)\"]"))
  }

  @Test func aFENTagMayHoldAnEPDLine() throws {
    let read = try Game(pgn: "[FEN \"k7/8/8/8/8/8/8/KR6 w - - hmvc 3; fmvn 9; id \\\"x\\\";\"] Rb2 *")
    #expect(read.end.position.fen == "k7/8/8/8/8/8/1R6/K7 b - - 4 9")
  }

  @Test(arguments: [
    ("1. e4\n\n1. d4 d5\n\n1. c4", ["e4", "d4 d5", "c4"]), ("1. e4 {a}\n\n1... e5", ["e4 e5"]),
    ("1. e4\n\n1. ... e5", ["e4 e5"]), ("1. e4\n\n1… e5", ["e4 e5"]),
  ]) func aParagraphAtMoveOneIsANewGame(text: String, moves: [String]) throws {
    #expect(try games(text).map(\.san) == moves)
  }
}

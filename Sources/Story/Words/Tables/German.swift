import ChessCore

final class German: Words {
  static let table: German = German()

  // MARK: Sides and pieces

  let side: BySide<String> = BySide(white: "Weiß", black: "Schwarz")
  let toMove: BySide<String> = BySide(white: "Weiß am Zug", black: "Schwarz am Zug")
  let piece: [String] = ["Bauer", "Springer", "Läufer", "Turm", "Dame", "König"]
  let pieces: [String] = ["Bauern", "Springer", "Läufer", "Türme", "Damen", "Könige"]
  let versus: String = "gegen"
  func days(_ count: Int) -> String { "\(count) \(count == 1 ? "Tag" : "Tage")" }

  // MARK: The state of a game

  let check: String = "Schach"
  func checks(_ count: Int) -> String { "\(count) \(count == 1 ? "Schach" : "Schachs")" }
  let claimByRepetition: String = "Remis reklamierbar: Stellungswiederholung"
  let claimByMoveRule: String = "Remis reklamierbar: 50-Züge-Regel"
  let variation: String = "Variante"
  let start: String = "Ausgangsstellung"

  // MARK: Endings

  let wins: BySide<String> = BySide(white: "Weiß gewinnt", black: "Schwarz gewinnt")
  let checkmate: String = "Schachmatt"
  let resignation: String = "Aufgabe"
  let onTime: String = "Auf Zeit"
  let abandoned: String = "Partie verlassen"
  let adjudication: String = "Abschätzung"
  let forfeit: String = "Kampflos"
  let doubleForfeit: String = "Beide kampflos"
  let aborted: String = "Abgebrochen"
  let draw: String = "Remis"
  let drawAgreed: String = "Remis vereinbart"
  let stalemate: String = "Patt"
  let insufficientMaterial: String = "Ungenügendes Material"
  let threefoldRepetition: String = "Dreifache Wiederholung"
  let fivefoldRepetition: String = "Fünffache Wiederholung"
  let fiftyMoveRule: String = "50-Züge-Regel"
  let seventyFiveMoveRule: String = "75-Züge-Regel"
  let kingExploded: String = "König explodiert"
  let noMovesLeft: String = "Keine Züge mehr"
  let hordeDestroyed: String = "Horde vernichtet"
  let thirdCheck: String = "Drittes Schach"
  let kingOfTheHill: String = "König im Zentrum"
  let raceWon: String = "Rennen gewonnen"

  // MARK: Judgements, as sentences

  let equal: String = "Ausgeglichen."
  let unclear: String = "Unklar."
  let slightlyBetter: BySide<String> = BySide(
    white: "Weiß steht etwas besser.", black: "Schwarz steht etwas besser.")
  let clearlyBetter: BySide<String> = BySide(
    white: "Weiß steht klar besser.", black: "Schwarz steht klar besser.")
  let winning: BySide<String> = BySide(white: "Weiß steht auf Gewinn.", black: "Schwarz steht auf Gewinn.")
  let errors: [String] = ["Ungenauigkeit.", "Fehler.", "Grober Fehler."]
  func wasBetter(_ move: String) -> String { "Besser war \(move)." }
  func turningPoint(at move: Int) -> String { "Die Partie kippt in Zug \(move)" }

  // MARK: Puzzles

  func puzzle(_ id: String) -> String { "Aufgabe \(id)" }
  func mate(in moves: Int) -> String { "Matt in \(moves) \(moves == 1 ? "Zug" : "Zügen")" }
  let findBestMove: String = "Finde den besten Zug"
  let solved: String = "Gelöst"
  let solution: String = "Lösung"
  let solutions: String = "Lösungen"
  let pupilsName: String = "Name"
  func rating(_ rating: Int) -> String { "Wertung \(rating)" }

  // MARK: Documents

  let contents: String = "Inhalt"
  func number(_ number: Int) -> String { "Nr. \(number)" }
  func game(_ number: Int) -> String { "Partie \(number)" }
  let games: String = "Partien"
  func round(_ round: String) -> String { "Runde \(round)" }
  func position(after move: String) -> String { "Stellung nach \(move)" }
  func annotated(by name: String) -> String { "Kommentiert von \(name)" }

  // MARK: The player

  let player: PlayerWords = PlayerWords(
    first: "Erster Zug", previous: "Vorheriger Zug", next: "Nächster Zug", last: "Letzter Zug",
    play: "Abspielen", pause: "Pause", flip: "Brett drehen", hint: "Tipp", right: "Richtig.",
    wrong: "Leider falsch. Noch ein Versuch.", choosePiece: "Figur wählen")

  // MARK: Speech

  let spokenFiles: [String] = ["A", "B", "C", "D", "E", "F", "G", "H"]
  func spoken(_ piece: String, to square: String) -> String { "\(piece) \(square)" }
  func spoken(_ piece: String, takes square: String) -> String { "\(piece) schlägt \(square)" }
  func spoken(_ piece: String, droppedOn square: String) -> String { "\(piece) auf \(square) eingesetzt" }
  func spoken(_ move: String, promotingTo piece: String) -> String { "\(move), Umwandlung in \(piece)" }
  let castlesShort: String = "kurze Rochade"
  let castlesLong: String = "lange Rochade"
  let pass: String = "kein Zug"
  func move(numbered number: Int) -> String { "Zug \(number)" }

  // MARK: Alt text

  let colon: String = ": "
  let semicolon: String = "; "
  let chessPosition: String = "Schachstellung"
  let chessPuzzle: String = "Schachaufgabe"
  let animatedGame: String = "Animierte Schachpartie"
  let animatedPuzzle: String = "Animierte Schachaufgabe"
  func players(_ white: String, _ black: String) -> String { "\(white) (Weiß) gegen \(black) (Schwarz)" }
  func from(game players: String) -> String { "aus der Partie \(players)" }
  let seenFrom: BySide<String> = BySide(white: "aus der Sicht von Weiß", black: "aus der Sicht von Schwarz")
  let startsHere: String = "Sie beginnt in dieser Stellung."
  let endsHere: String = "Sie endet in dieser Stellung."
  let moves: String = "Züge"
  let later: String = "später"
  let lastMove: String = "Letzter Zug"
  func path(from: String, to: String) -> String { "\(from) nach \(to)" }
  func arrow(from: String, to: String) -> String { "Pfeil von \(from) nach \(to)" }
  let circle: String = "Kreis"
  func line(from: String, to: String) -> String { "Linie von \(from) nach \(to)" }
  let shaded: String = "Eingefärbt"
  let outlined: String = "Umrandet"
  func marked(with sign: String) -> String { "Markiert mit \(sign)" }
  let signs: [String] = ["einem Kreuz", "einem Punkt", "einem Stern", "einem Rahmen"]
  let heatMap: String = "Heatmap"
  let highestValue: String = "Höchster Wert"
  let lowestValue: String = "Niedrigster Wert"
  let on: String = "auf"
  let noPieces: String = "keine Figuren"
  let inHand: String = "in der Reserve"
  let checksGiven: String = "gegebene Schachs"
  let inCheck: String = "im Schach"
  let toMoveNext: BySide<String> = BySide(
    white: "Nach dem Zug von Schwarz ist Weiß am Zug", black: "Nach dem Zug von Weiß ist Schwarz am Zug")
}

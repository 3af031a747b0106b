import ChessCore

final class Dutch: Words {
  static let table: Dutch = Dutch()

  // MARK: Sides and pieces

  let side: BySide<String> = BySide(white: "Wit", black: "Zwart")
  let toMove: BySide<String> = BySide(white: "Wit aan zet", black: "Zwart aan zet")
  let piece: [String] = ["pion", "paard", "loper", "toren", "dame", "koning"]
  let pieces: [String] = ["pionnen", "paarden", "lopers", "torens", "dames", "koningen"]
  let versus: String = "tegen"
  func days(_ count: Int) -> String { "\(count) \(count == 1 ? "dag" : "dagen")" }

  // MARK: The state of a game

  let check: String = "Schaak"
  func checks(_ count: Int) -> String { "\(count) keer schaak" }
  let claimByRepetition: String = "Remise te claimen: driemaal dezelfde stelling"
  let claimByMoveRule: String = "Remise te claimen: vijftigzettenregel"
  let variation: String = "Variant"
  let start: String = "Beginstelling"

  // MARK: Endings

  let wins: BySide<String> = BySide(white: "Wit wint", black: "Zwart wint")
  let checkmate: String = "Schaakmat"
  let resignation: String = "Opgave"
  let onTime: String = "Op tijd"
  let abandoned: String = "Partij verlaten"
  let adjudication: String = "Arbitrage"
  let forfeit: String = "Reglementair"
  let doubleForfeit: String = "Dubbele nul"
  let aborted: String = "Afgebroken"
  let draw: String = "Remise"
  let drawAgreed: String = "Remise overeengekomen"
  let stalemate: String = "Pat"
  let insufficientMaterial: String = "Onvoldoende materiaal"
  let threefoldRepetition: String = "Drievoudige herhaling"
  let fivefoldRepetition: String = "Vijfvoudige herhaling"
  let fiftyMoveRule: String = "Vijftigzettenregel"
  let seventyFiveMoveRule: String = "75-zettenregel"
  let kingExploded: String = "Koning ontploft"
  let noMovesLeft: String = "Geen zetten meer"
  let hordeDestroyed: String = "Horde vernietigd"
  let thirdCheck: String = "Derde schaak"
  let kingOfTheHill: String = "Koning in het centrum"
  let raceWon: String = "Race gewonnen"

  // MARK: Judgements, as sentences

  let equal: String = "Gelijke stelling."
  let unclear: String = "Onduidelijk."
  let slightlyBetter: BySide<String> = BySide(
    white: "Wit staat iets beter.", black: "Zwart staat iets beter.")
  let clearlyBetter: BySide<String> = BySide(
    white: "Wit staat duidelijk beter.", black: "Zwart staat duidelijk beter.")
  let winning: BySide<String> = BySide(white: "Wit staat gewonnen.", black: "Zwart staat gewonnen.")
  let errors: [String] = ["Onnauwkeurigheid.", "Fout.", "Blunder."]
  func wasBetter(_ move: String) -> String { "Beter was \(move)." }
  func turningPoint(at move: Int) -> String { "De partij kantelt op zet \(move)" }

  // MARK: Puzzles

  func puzzle(_ id: String) -> String { "Opgave \(id)" }
  func mate(in moves: Int) -> String { "Mat in \(moves)" }
  let findBestMove: String = "Vind de beste zet"
  let solved: String = "Opgelost"
  let solution: String = "Oplossing"
  let solutions: String = "Oplossingen"
  let pupilsName: String = "Naam"
  func rating(_ rating: Int) -> String { "Rating \(rating)" }

  // MARK: Documents

  let contents: String = "Inhoud"
  func number(_ number: Int) -> String { "Nr. \(number)" }
  func game(_ number: Int) -> String { "Partij \(number)" }
  let games: String = "Partijen"
  func round(_ round: String) -> String { "Ronde \(round)" }
  func position(after move: String) -> String { "Stelling na \(move)" }
  func annotated(by name: String) -> String { "Commentaar van \(name)" }

  // MARK: The player

  let player: PlayerWords = PlayerWords(
    first: "Eerste zet", previous: "Vorige zet", next: "Volgende zet", last: "Laatste zet", play: "Afspelen",
    pause: "Pauze", flip: "Bord draaien", hint: "Hint", right: "Goed.",
    wrong: "Dat is hem niet. Probeer het opnieuw.", choosePiece: "Kies een stuk")

  // MARK: Speech

  let spokenFiles: [String] = ["A", "B", "C", "D", "E", "F", "G", "H"]
  func spoken(_ piece: String, to square: String) -> String { "\(piece) \(square)" }
  func spoken(_ piece: String, takes square: String) -> String { "\(piece) slaat \(square)" }
  func spoken(_ piece: String, droppedOn square: String) -> String { "\(piece) ingezet op \(square)" }
  func spoken(_ move: String, promotingTo piece: String) -> String { "\(move), promoveert tot \(piece)" }
  let castlesShort: String = "korte rokade"
  let castlesLong: String = "lange rokade"
  let pass: String = "past"
  func move(numbered number: Int) -> String { "Zet \(number)" }

  // MARK: Alt text

  let colon: String = ": "
  let semicolon: String = "; "
  let chessPosition: String = "Schaakstelling"
  let chessPuzzle: String = "Schaakopgave"
  let animatedGame: String = "Geanimeerde schaakpartij"
  let animatedPuzzle: String = "Geanimeerde schaakopgave"
  func players(_ white: String, _ black: String) -> String { "\(white) (wit) tegen \(black) (zwart)" }
  func from(game players: String) -> String { "uit de partij \(players)" }
  let seenFrom: BySide<String> = BySide(
    white: "gezien vanaf de kant van wit", black: "gezien vanaf de kant van zwart")
  let startsHere: String = "Ze begint in deze stelling."
  let endsHere: String = "Ze eindigt in deze stelling."
  let moves: String = "Zetten"
  let later: String = "later"
  let lastMove: String = "Laatste zet"
  func path(from: String, to: String) -> String { "\(from) naar \(to)" }
  func arrow(from: String, to: String) -> String { "Pijl van \(from) naar \(to)" }
  let circle: String = "Cirkel"
  func line(from: String, to: String) -> String { "Lijn van \(from) naar \(to)" }
  let shaded: String = "Gekleurd"
  let outlined: String = "Omlijnd"
  func marked(with sign: String) -> String { "Gemarkeerd met \(sign)" }
  let signs: [String] = ["een kruis", "een stip", "een ster", "een kader"]
  let heatMap: String = "Heatmap"
  let highestValue: String = "Hoogste waarde"
  let lowestValue: String = "Laagste waarde"
  let on: String = "op"
  let noPieces: String = "geen stukken"
  let inHand: String = "in de hand"
  let checksGiven: String = "aantal keer schaak gegeven"
  let inCheck: String = "staat schaak"
  let toMoveNext: BySide<String> = BySide(
    white: "Na de zet van zwart is wit aan zet", black: "Na de zet van wit is zwart aan zet")
}

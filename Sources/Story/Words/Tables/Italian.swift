import ChessCore

final class Italian: Words {
  static let table: Italian = Italian()

  // MARK: Sides and pieces

  let side: BySide<String> = BySide(white: "Bianco", black: "Nero")
  let toMove: BySide<String> = BySide(white: "Muove il Bianco", black: "Muove il Nero")
  let piece: [String] = ["pedone", "cavallo", "alfiere", "torre", "donna", "re"]
  let pieces: [String] = ["pedoni", "cavalli", "alfieri", "torri", "donne", "re"]
  let versus: String = "contro"
  func days(_ count: Int) -> String { "\(count) \(count == 1 ? "giorno" : "giorni")" }

  // MARK: The state of a game

  let check: String = "Scacco"
  func checks(_ count: Int) -> String { "\(count) \(count == 1 ? "scacco" : "scacchi")" }
  let claimByRepetition: String = "Patta reclamabile: triplice ripetizione"
  let claimByMoveRule: String = "Patta reclamabile: regola delle 50 mosse"
  let variation: String = "Variante"
  let start: String = "Inizio"

  // MARK: Endings

  let wins: BySide<String> = BySide(white: "Vince il Bianco", black: "Vince il Nero")
  let checkmate: String = "Scacco matto"
  let resignation: String = "Abbandono"
  let onTime: String = "Per il tempo"
  let abandoned: String = "Partita lasciata"
  let adjudication: String = "Aggiudicazione"
  let forfeit: String = "Forfait"
  let doubleForfeit: String = "Doppio forfait"
  let aborted: String = "Partita annullata"
  let draw: String = "Patta"
  let drawAgreed: String = "Patta d’accordo"
  let stalemate: String = "Stallo"
  let insufficientMaterial: String = "Materiale insufficiente"
  let threefoldRepetition: String = "Triplice ripetizione"
  let fivefoldRepetition: String = "Quintuplice ripetizione"
  let fiftyMoveRule: String = "Regola delle 50 mosse"
  let seventyFiveMoveRule: String = "Regola delle 75 mosse"
  let kingExploded: String = "Re esploso"
  let noMovesLeft: String = "Mosse esaurite"
  let hordeDestroyed: String = "Orda distrutta"
  let thirdCheck: String = "Terzo scacco"
  let kingOfTheHill: String = "Re al centro"
  let raceWon: String = "Corsa vinta"

  // MARK: Judgements, as sentences

  let equal: String = "Parità."
  let unclear: String = "Posizione incerta."
  let slightlyBetter: BySide<String> = BySide(
    white: "Il Bianco sta un po’ meglio.", black: "Il Nero sta un po’ meglio.")
  let clearlyBetter: BySide<String> = BySide(
    white: "Il Bianco è in netto vantaggio.", black: "Il Nero è in netto vantaggio.")
  let winning: BySide<String> = BySide(
    white: "Il Bianco ha un vantaggio decisivo.", black: "Il Nero ha un vantaggio decisivo.")
  let errors: [String] = ["Imprecisione.", "Errore.", "Errore grave."]
  func wasBetter(_ move: String) -> String { "Era meglio \(move)." }
  func turningPoint(at move: Int) -> String { "La svolta alla mossa \(move)" }

  // MARK: Puzzles

  func puzzle(_ id: String) -> String { "Problema \(id)" }
  func mate(in moves: Int) -> String { "Matto in \(moves) \(moves == 1 ? "mossa" : "mosse")" }
  let findBestMove: String = "Trova la mossa migliore"
  let solved: String = "Risolto"
  let solution: String = "Soluzione"
  let solutions: String = "Soluzioni"
  let pupilsName: String = "Nome"
  func rating(_ rating: Int) -> String { "Elo \(rating)" }

  // MARK: Documents

  let contents: String = "Indice"
  func number(_ number: Int) -> String { "N. \(number)" }
  func game(_ number: Int) -> String { "Partita \(number)" }
  let games: String = "Partite"
  func round(_ round: String) -> String { "Turno \(round)" }
  func position(after move: String) -> String { "Posizione dopo \(move)" }
  func annotated(by name: String) -> String { "Commenti di \(name)" }

  // MARK: The player

  let player: PlayerWords = PlayerWords(
    first: "Prima mossa", previous: "Mossa precedente", next: "Mossa successiva", last: "Ultima mossa",
    play: "Riproduci", pause: "Pausa", flip: "Gira la scacchiera", hint: "Suggerimento", right: "Esatto.",
    wrong: "Non è questa. Riprova.", choosePiece: "Scegli un pezzo")

  // MARK: Speech

  let spokenFiles: [String] = ["A", "B", "C", "D", "E", "F", "G", "H"]
  func spoken(_ piece: String, to square: String) -> String { "\(piece) in \(square)" }
  func spoken(_ piece: String, takes square: String) -> String { "\(piece) prende in \(square)" }
  func spoken(_ piece: String, droppedOn square: String) -> String { "\(piece) entra in \(square)" }
  func spoken(_ move: String, promotingTo piece: String) -> String { "\(move), promuove a \(piece)" }
  let castlesShort: String = "arrocco corto"
  let castlesLong: String = "arrocco lungo"
  let pass: String = "passa"
  func move(numbered number: Int) -> String { "Mossa \(number)" }

  // MARK: Alt text

  let colon: String = ": "
  let semicolon: String = "; "
  let chessPosition: String = "Posizione di scacchi"
  let chessPuzzle: String = "Problema di scacchi"
  let animatedGame: String = "Partita di scacchi animata"
  let animatedPuzzle: String = "Problema di scacchi animato"
  func players(_ white: String, _ black: String) -> String { "\(white) (Bianco) contro \(black) (Nero)" }
  func from(game players: String) -> String { "dalla partita \(players)" }
  let seenFrom: BySide<String> = BySide(white: "dal lato del Bianco", black: "dal lato del Nero")
  let startsHere: String = "Inizia da questa posizione."
  let endsHere: String = "Finisce in questa posizione."
  let moves: String = "Mosse"
  let later: String = "più avanti"
  let lastMove: String = "Ultima mossa"
  func path(from: String, to: String) -> String { "da \(from) a \(to)" }
  func arrow(from: String, to: String) -> String { "Freccia da \(from) a \(to)" }
  let circle: String = "Cerchio"
  func line(from: String, to: String) -> String { "Linea da \(from) a \(to)" }
  let shaded: String = "In colore"
  let outlined: String = "Con contorno"
  func marked(with sign: String) -> String { "Segnato con \(sign)" }
  let signs: [String] = ["una croce", "un punto", "una stella", "una cornice"]
  let heatMap: String = "Mappa di calore"
  let highestValue: String = "Valore più alto"
  let lowestValue: String = "Valore più basso"
  let on: String = "in"
  let noPieces: String = "nessun pezzo"
  let inHand: String = "in riserva"
  let checksGiven: String = "scacchi dati"
  let inCheck: String = "sotto scacco"
  let toMoveNext: BySide<String> = BySide(
    white: "Dopo la mossa del Nero, muove il Bianco", black: "Dopo la mossa del Bianco, muove il Nero")
}

import ChessCore

final class Spanish: Words {
  static let table: Spanish = Spanish()

  // MARK: Sides and pieces

  let side: BySide<String> = BySide(white: "Blancas", black: "Negras")
  let toMove: BySide<String> = BySide(white: "Juegan blancas", black: "Juegan negras")
  let piece: [String] = ["peón", "caballo", "alfil", "torre", "dama", "rey"]
  let pieces: [String] = ["peones", "caballos", "alfiles", "torres", "damas", "reyes"]
  let versus: String = "contra"
  func days(_ count: Int) -> String { "\(count) \(count == 1 ? "día" : "días")" }

  // MARK: The state of a game

  let check: String = "Jaque"
  func checks(_ count: Int) -> String { "\(count) \(count == 1 ? "jaque" : "jaques")" }
  let claimByRepetition: String = "Tablas reclamables: triple repetición"
  let claimByMoveRule: String = "Tablas reclamables: regla de las 50 jugadas"
  let variation: String = "Variante"
  let start: String = "Inicio"

  // MARK: Endings

  let wins: BySide<String> = BySide(white: "Ganan blancas", black: "Ganan negras")
  let checkmate: String = "Jaque mate"
  let resignation: String = "Abandono"
  let onTime: String = "Por tiempo"
  let abandoned: String = "Desconexión"
  let adjudication: String = "Adjudicación"
  let forfeit: String = "Incomparecencia"
  let doubleForfeit: String = "Doble incomparecencia"
  let aborted: String = "Partida cancelada"
  let draw: String = "Tablas"
  let drawAgreed: String = "Tablas acordadas"
  let stalemate: String = "Rey ahogado"
  let insufficientMaterial: String = "Material insuficiente"
  let threefoldRepetition: String = "Triple repetición"
  let fivefoldRepetition: String = "Quíntuple repetición"
  let fiftyMoveRule: String = "Regla de las 50 jugadas"
  let seventyFiveMoveRule: String = "Regla de las 75 jugadas"
  let kingExploded: String = "Rey explotado"
  let noMovesLeft: String = "Sin jugadas"
  let hordeDestroyed: String = "Horda destruida"
  let thirdCheck: String = "Tercer jaque"
  let kingOfTheHill: String = "Rey en el centro"
  let raceWon: String = "Carrera ganada"

  // MARK: Judgements, as sentences

  let equal: String = "Igualdad."
  let unclear: String = "Posición incierta."
  let slightlyBetter: BySide<String> = BySide(white: "Ligera ventaja blanca.", black: "Ligera ventaja negra.")
  let clearlyBetter: BySide<String> = BySide(white: "Clara ventaja blanca.", black: "Clara ventaja negra.")
  let winning: BySide<String> = BySide(white: "Ventaja decisiva blanca.", black: "Ventaja decisiva negra.")
  let errors: [String] = ["Imprecisión.", "Error.", "Error grave."]
  func wasBetter(_ move: String) -> String { "Era mejor \(move)." }
  func turningPoint(at move: Int) -> String { "La partida da un giro en la jugada \(move)" }

  // MARK: Puzzles

  func puzzle(_ id: String) -> String { "Problema \(id)" }
  func mate(in moves: Int) -> String { "Mate en \(moves)" }
  let findBestMove: String = "Encuentra la mejor jugada"
  let solved: String = "Resuelto"
  let solution: String = "Solución"
  let solutions: String = "Soluciones"
  let pupilsName: String = "Nombre"
  func rating(_ rating: Int) -> String { "Elo \(rating)" }

  // MARK: Documents

  let contents: String = "Índice"
  func number(_ number: Int) -> String { "N.º \(number)" }
  func game(_ number: Int) -> String { "Partida \(number)" }
  let games: String = "Partidas"
  func round(_ round: String) -> String { "Ronda \(round)" }
  func position(after move: String) -> String { "Posición tras \(move)" }
  func annotated(by name: String) -> String { "Comentarios de \(name)" }

  // MARK: The player

  let player: PlayerWords = PlayerWords(
    first: "Primera jugada", previous: "Jugada anterior", next: "Jugada siguiente", last: "Última jugada",
    play: "Reproducir", pause: "Pausa", flip: "Girar el tablero", hint: "Pista", right: "Correcto.",
    wrong: "No es esa. Inténtalo de nuevo.", choosePiece: "Elige una pieza")

  // MARK: Speech

  let spokenFiles: [String] = ["A", "B", "C", "D", "E", "F", "G", "H"]
  func spoken(_ piece: String, to square: String) -> String { "\(piece) \(square)" }
  func spoken(_ piece: String, takes square: String) -> String { "\(piece) por \(square)" }
  func spoken(_ piece: String, droppedOn square: String) -> String { "\(piece) entra en \(square)" }
  func spoken(_ move: String, promotingTo piece: String) -> String { "\(move), corona \(piece)" }
  let castlesShort: String = "enroque corto"
  let castlesLong: String = "enroque largo"
  let pass: String = "pasa"
  func move(numbered number: Int) -> String { "Jugada \(number)" }

  // MARK: Alt text

  let colon: String = ": "
  let semicolon: String = "; "
  let chessPosition: String = "Posición de ajedrez"
  let chessPuzzle: String = "Problema de ajedrez"
  let animatedGame: String = "Partida de ajedrez animada"
  let animatedPuzzle: String = "Problema de ajedrez animado"
  func players(_ white: String, _ black: String) -> String { "\(white) (blancas) contra \(black) (negras)" }
  func from(game players: String) -> String { "de la partida \(players)" }
  let seenFrom: BySide<String> = BySide(
    white: "desde el lado de las blancas", black: "desde el lado de las negras")
  let startsHere: String = "Empieza en esta posición."
  let endsHere: String = "Termina en esta posición."
  let moves: String = "Jugadas"
  let later: String = "más tarde"
  let lastMove: String = "Última jugada"
  func path(from: String, to: String) -> String { "de \(from) a \(to)" }
  func arrow(from: String, to: String) -> String { "Flecha de \(from) a \(to)" }
  let circle: String = "Círculo"
  func line(from: String, to: String) -> String { "Línea de \(from) a \(to)" }
  let shaded: String = "Coloreado"
  let outlined: String = "Con contorno"
  func marked(with sign: String) -> String { "Marcado con \(sign)" }
  let signs: [String] = ["una cruz", "un punto", "una estrella", "un marco"]
  let heatMap: String = "Mapa de calor"
  let highestValue: String = "Valor más alto"
  let lowestValue: String = "Valor más bajo"
  let on: String = "en"
  let noPieces: String = "sin piezas"
  let inHand: String = "en reserva"
  let checksGiven: String = "jaques dados"
  let inCheck: String = "en jaque"
  let toMoveNext: BySide<String> = BySide(
    white: "Tras la jugada de las negras, juegan las blancas",
    black: "Tras la jugada de las blancas, juegan las negras")
}

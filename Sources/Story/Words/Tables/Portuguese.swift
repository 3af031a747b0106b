import ChessCore

final class Portuguese: Words {
  static let table: Portuguese = Portuguese()

  // MARK: Sides and pieces

  let side: BySide<String> = BySide(white: "Brancas", black: "Pretas")
  let toMove: BySide<String> = BySide(white: "Brancas jogam", black: "Pretas jogam")
  let piece: [String] = ["peão", "cavalo", "bispo", "torre", "dama", "rei"]
  let pieces: [String] = ["peões", "cavalos", "bispos", "torres", "damas", "reis"]
  let versus: String = "contra"
  func days(_ count: Int) -> String { "\(count) \(count == 1 ? "dia" : "dias")" }

  // MARK: The state of a game

  let check: String = "Xeque"
  func checks(_ count: Int) -> String { "\(count) \(count == 1 ? "xeque" : "xeques")" }
  let claimByRepetition: String = "Pode-se pedir empate: tripla repetição"
  let claimByMoveRule: String = "Pode-se pedir empate: regra dos 50 lances"
  let variation: String = "Variante"
  let start: String = "Início"

  // MARK: Endings

  let wins: BySide<String> = BySide(white: "Brancas vencem", black: "Pretas vencem")
  let checkmate: String = "Xeque-mate"
  let resignation: String = "Desistência"
  let onTime: String = "Por tempo"
  let abandoned: String = "Partida abandonada"
  let adjudication: String = "Adjudicação"
  let forfeit: String = "W.O."
  let doubleForfeit: String = "Duplo W.O."
  let aborted: String = "Partida cancelada"
  let draw: String = "Empate"
  let drawAgreed: String = "Empate por acordo"
  let stalemate: String = "Rei afogado"
  let insufficientMaterial: String = "Material insuficiente"
  let threefoldRepetition: String = "Tripla repetição"
  let fivefoldRepetition: String = "Quíntupla repetição"
  let fiftyMoveRule: String = "Regra dos 50 lances"
  let seventyFiveMoveRule: String = "Regra dos 75 lances"
  let kingExploded: String = "Rei explodido"
  let noMovesLeft: String = "Sem lances"
  let hordeDestroyed: String = "Horda destruída"
  let thirdCheck: String = "Terceiro xeque"
  let kingOfTheHill: String = "Rei no centro"
  let raceWon: String = "Corrida vencida"

  // MARK: Judgements, as sentences

  let equal: String = "Igualdade."
  let unclear: String = "Posição incerta."
  let slightlyBetter: BySide<String> = BySide(
    white: "Ligeira vantagem das brancas.", black: "Ligeira vantagem das pretas.")
  let clearlyBetter: BySide<String> = BySide(
    white: "Clara vantagem das brancas.", black: "Clara vantagem das pretas.")
  let winning: BySide<String> = BySide(
    white: "Vantagem decisiva das brancas.", black: "Vantagem decisiva das pretas.")
  let errors: [String] = ["Imprecisão.", "Erro.", "Erro grave."]
  func wasBetter(_ move: String) -> String { "Era melhor \(move)." }
  func turningPoint(at move: Int) -> String { "A partida muda no lance \(move)" }

  // MARK: Puzzles

  func puzzle(_ id: String) -> String { "Problema \(id)" }
  func mate(in moves: Int) -> String { "Mate em \(moves)" }
  let findBestMove: String = "Encontre o melhor lance"
  let solved: String = "Resolvido"
  let solution: String = "Solução"
  let solutions: String = "Soluções"
  let pupilsName: String = "Nome"
  func rating(_ rating: Int) -> String { "Rating \(rating)" }

  // MARK: Documents

  let contents: String = "Índice"
  func number(_ number: Int) -> String { "N.º \(number)" }
  func game(_ number: Int) -> String { "Partida \(number)" }
  let games: String = "Partidas"
  func round(_ round: String) -> String { "Rodada \(round)" }
  func position(after move: String) -> String { "Posição após \(move)" }
  func annotated(by name: String) -> String { "Comentários de \(name)" }

  // MARK: The player

  let player: PlayerWords = PlayerWords(
    first: "Primeiro lance", previous: "Lance anterior", next: "Próximo lance", last: "Último lance",
    play: "Reproduzir", pause: "Pausar", flip: "Girar o tabuleiro", hint: "Dica", right: "Correto.",
    wrong: "Não é esse. Tente de novo.", choosePiece: "Escolha uma peça")

  // MARK: Speech

  let spokenFiles: [String] = ["A", "B", "C", "D", "E", "F", "G", "H"]
  func spoken(_ piece: String, to square: String) -> String { "\(piece) \(square)" }
  func spoken(_ piece: String, takes square: String) -> String { "\(piece) toma \(square)" }
  func spoken(_ piece: String, droppedOn square: String) -> String { "\(piece) entra em \(square)" }
  func spoken(_ move: String, promotingTo piece: String) -> String { "\(move), promove a \(piece)" }
  let castlesShort: String = "roque pequeno"
  let castlesLong: String = "roque grande"
  let pass: String = "passa"
  func move(numbered number: Int) -> String { "Lance \(number)" }

  // MARK: Alt text

  let colon: String = ": "
  let semicolon: String = "; "
  let chessPosition: String = "Posição de xadrez"
  let chessPuzzle: String = "Problema de xadrez"
  let animatedGame: String = "Partida de xadrez animada"
  let animatedPuzzle: String = "Problema de xadrez animado"
  func players(_ white: String, _ black: String) -> String { "\(white) (brancas) contra \(black) (pretas)" }
  func from(game players: String) -> String { "da partida \(players)" }
  let seenFrom: BySide<String> = BySide(white: "do lado das brancas", black: "do lado das pretas")
  let startsHere: String = "Começa nesta posição."
  let endsHere: String = "Termina nesta posição."
  let moves: String = "Lances"
  let later: String = "mais tarde"
  let lastMove: String = "Último lance"
  func path(from: String, to: String) -> String { "de \(from) para \(to)" }
  func arrow(from: String, to: String) -> String { "Seta de \(from) para \(to)" }
  let circle: String = "Círculo"
  func line(from: String, to: String) -> String { "Linha de \(from) a \(to)" }
  let shaded: String = "Colorido"
  let outlined: String = "Com contorno"
  func marked(with sign: String) -> String { "Marcado com \(sign)" }
  let signs: [String] = ["uma cruz", "um ponto", "uma estrela", "uma moldura"]
  let heatMap: String = "Mapa de calor"
  let highestValue: String = "Valor mais alto"
  let lowestValue: String = "Valor mais baixo"
  let on: String = "em"
  let noPieces: String = "sem peças"
  let inHand: String = "na reserva"
  let checksGiven: String = "xeques dados"
  let inCheck: String = "em xeque"
  let toMoveNext: BySide<String> = BySide(
    white: "Após o lance das pretas, jogam as brancas", black: "Após o lance das brancas, jogam as pretas")
}

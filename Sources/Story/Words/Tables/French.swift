import ChessCore

final class French: Words {
  static let table: French = French()

  // MARK: Sides and pieces

  let side: BySide<String> = BySide(white: "Blancs", black: "Noirs")
  let toMove: BySide<String> = BySide(white: "Trait aux Blancs", black: "Trait aux Noirs")
  let piece: [String] = ["pion", "cavalier", "fou", "tour", "dame", "roi"]
  let pieces: [String] = ["pions", "cavaliers", "fous", "tours", "dames", "rois"]
  let versus: String = "contre"
  func days(_ count: Int) -> String { "\(count) \(count < 2 ? "jour" : "jours")" }

  // MARK: The state of a game

  let check: String = "Échec"
  func checks(_ count: Int) -> String { "\(count) \(count < 2 ? "échec" : "échecs")" }
  let claimByRepetition: String = "Nulle possible\u{A0}: triple répétition"
  let claimByMoveRule: String = "Nulle possible\u{A0}: règle des 50 coups"
  let variation: String = "Variante"
  let start: String = "Début"

  // MARK: Endings

  let wins: BySide<String> = BySide(white: "Les Blancs gagnent", black: "Les Noirs gagnent")
  let checkmate: String = "Échec et mat"
  let resignation: String = "Abandon"
  let onTime: String = "Au temps"
  let abandoned: String = "Partie quittée"
  let adjudication: String = "Adjudication"
  let forfeit: String = "Forfait"
  let doubleForfeit: String = "Double forfait"
  let aborted: String = "Partie annulée"
  let draw: String = "Nulle"
  let drawAgreed: String = "Nulle par accord"
  let stalemate: String = "Pat"
  let insufficientMaterial: String = "Matériel insuffisant"
  let threefoldRepetition: String = "Triple répétition"
  let fivefoldRepetition: String = "Quintuple répétition"
  let fiftyMoveRule: String = "Règle des 50 coups"
  let seventyFiveMoveRule: String = "Règle des 75 coups"
  let kingExploded: String = "Roi explosé"
  let noMovesLeft: String = "Plus aucun coup"
  let hordeDestroyed: String = "Horde détruite"
  let thirdCheck: String = "Troisième échec"
  let kingOfTheHill: String = "Roi au centre"
  let raceWon: String = "Course gagnée"

  // MARK: Judgements, as sentences

  let equal: String = "Égalité."
  let unclear: String = "Position incertaine."
  let slightlyBetter: BySide<String> = BySide(white: "Léger avantage blanc.", black: "Léger avantage noir.")
  let clearlyBetter: BySide<String> = BySide(white: "Net avantage blanc.", black: "Net avantage noir.")
  let winning: BySide<String> = BySide(white: "Avantage blanc décisif.", black: "Avantage noir décisif.")
  let errors: [String] = ["Imprécision.", "Erreur.", "Gaffe."]
  func wasBetter(_ move: String) -> String { "Il valait mieux jouer \(move)." }
  func turningPoint(at move: Int) -> String { "La partie bascule au coup \(move)" }

  // MARK: Puzzles

  func puzzle(_ id: String) -> String { "Problème \(id)" }
  func mate(in moves: Int) -> String { "Mat en \(moves) \(moves < 2 ? "coup" : "coups")" }
  let findBestMove: String = "Trouvez le meilleur coup"
  let solved: String = "Résolu"
  let solution: String = "Solution"
  let solutions: String = "Solutions"
  let pupilsName: String = "Nom"
  func rating(_ rating: Int) -> String { "Elo \(rating)" }

  // MARK: Documents

  let contents: String = "Sommaire"
  func number(_ number: Int) -> String { "N° \(number)" }
  func game(_ number: Int) -> String { "Partie \(number)" }
  let games: String = "Parties"
  func round(_ round: String) -> String { "Ronde \(round)" }
  func position(after move: String) -> String { "Position après \(move)" }
  func annotated(by name: String) -> String { "Commentaires\u{A0}: \(name)" }

  // MARK: The player

  let player: PlayerWords = PlayerWords(
    first: "Premier coup", previous: "Coup précédent", next: "Coup suivant", last: "Dernier coup",
    play: "Lecture", pause: "Pause", flip: "Tourner l’échiquier", hint: "Indice", right: "Correct.",
    wrong: "Ce n’est pas le bon coup. Réessayez.", choosePiece: "Choisissez une pièce")

  // MARK: Speech

  let spokenFiles: [String] = ["A", "B", "C", "D", "E", "F", "G", "H"]
  func spoken(_ piece: String, to square: String) -> String { "\(piece) \(square)" }
  func spoken(_ piece: String, takes square: String) -> String { "\(piece) prend \(square)" }
  func spoken(_ piece: String, droppedOn square: String) -> String { "parachutage, \(piece) en \(square)" }
  func spoken(_ move: String, promotingTo piece: String) -> String { "\(move), promotion en \(piece)" }
  let castlesShort: String = "petit roque"
  let castlesLong: String = "grand roque"
  let pass: String = "passe"
  func move(numbered number: Int) -> String { "Coup \(number)" }

  // MARK: Alt text

  let colon: String = "\u{A0}: "
  let semicolon: String = "\u{A0}; "
  let chessPosition: String = "Position d’échecs"
  let chessPuzzle: String = "Problème d’échecs"
  let animatedGame: String = "Partie d’échecs animée"
  let animatedPuzzle: String = "Problème d’échecs animé"
  func players(_ white: String, _ black: String) -> String { "\(white) (Blancs) contre \(black) (Noirs)" }
  func from(game players: String) -> String { "de la partie \(players)" }
  let seenFrom: BySide<String> = BySide(white: "du côté des Blancs", black: "du côté des Noirs")
  let startsHere: String = "Voici la position de départ."
  let endsHere: String = "Voici la position finale."
  let moves: String = "Coups"
  let later: String = "plus tard"
  let lastMove: String = "Dernier coup"
  func path(from: String, to: String) -> String { "\(from) vers \(to)" }
  func arrow(from: String, to: String) -> String { "Flèche de \(from) vers \(to)" }
  let circle: String = "Cercle"
  func line(from: String, to: String) -> String { "Ligne de \(from) à \(to)" }
  let shaded: String = "En couleur"
  let outlined: String = "Encadré"
  func marked(with sign: String) -> String { "Marqué par \(sign)" }
  let signs: [String] = ["une croix", "un point", "une étoile", "un cadre"]
  let heatMap: String = "Carte de chaleur"
  let highestValue: String = "Valeur la plus haute"
  let lowestValue: String = "Valeur la plus basse"
  let on: String = "en"
  let noPieces: String = "aucune pièce"
  let inHand: String = "en réserve"
  let checksGiven: String = "échecs donnés"
  let inCheck: String = "en échec"
  let toMoveNext: BySide<String> = BySide(
    white: "Après le coup des Noirs, trait aux Blancs", black: "Après le coup des Blancs, trait aux Noirs")
}

import ChessCore

final class English: Words {
  static let table: English = English()

  // MARK: Sides and pieces

  let side: BySide<String> = BySide(white: "White", black: "Black")
  let toMove: BySide<String> = BySide(white: "White to move", black: "Black to move")
  let piece: [String] = ["pawn", "knight", "bishop", "rook", "queen", "king"]
  let pieces: [String] = ["pawns", "knights", "bishops", "rooks", "queens", "kings"]
  let versus: String = "vs"
  func days(_ count: Int) -> String { "\(count) \(count == 1 ? "day" : "days")" }

  // MARK: The state of a game

  let check: String = "Check"
  func checks(_ count: Int) -> String { "\(count) \(count == 1 ? "check" : "checks")" }
  let claimByRepetition: String = "Draw can be claimed: threefold repetition"
  let claimByMoveRule: String = "Draw can be claimed: fifty-move rule"
  let variation: String = "Variation"
  let start: String = "Start"

  // MARK: Endings

  let wins: BySide<String> = BySide(white: "White wins", black: "Black wins")
  let checkmate: String = "Checkmate"
  let resignation: String = "Resignation"
  let onTime: String = "On time"
  let abandoned: String = "Abandoned"
  let adjudication: String = "Adjudication"
  let forfeit: String = "Forfeit"
  let doubleForfeit: String = "Double forfeit"
  let aborted: String = "Aborted"
  let draw: String = "Draw"
  let drawAgreed: String = "Draw agreed"
  let stalemate: String = "Stalemate"
  let insufficientMaterial: String = "Insufficient material"
  let threefoldRepetition: String = "Threefold repetition"
  let fivefoldRepetition: String = "Fivefold repetition"
  let fiftyMoveRule: String = "Fifty-move rule"
  let seventyFiveMoveRule: String = "75-move rule"
  let kingExploded: String = "King exploded"
  let noMovesLeft: String = "No moves left"
  let hordeDestroyed: String = "Horde destroyed"
  let thirdCheck: String = "Third check"
  let kingOfTheHill: String = "King of the hill"
  let raceWon: String = "Race won"

  // MARK: Judgements, as sentences

  let equal: String = "Equal."
  let unclear: String = "Unclear."
  let slightlyBetter: BySide<String> = BySide(
    white: "White is slightly better.", black: "Black is slightly better.")
  let clearlyBetter: BySide<String> = BySide(
    white: "White is clearly better.", black: "Black is clearly better.")
  let winning: BySide<String> = BySide(white: "White is winning.", black: "Black is winning.")
  let errors: [String] = ["Inaccuracy.", "Mistake.", "Blunder."]
  func wasBetter(_ move: String) -> String { "\(move) was better." }
  func turningPoint(at move: Int) -> String { "The game turns on move \(move)" }

  // MARK: Puzzles

  func puzzle(_ id: String) -> String { "Puzzle \(id)" }
  func mate(in moves: Int) -> String { "Mate in \(moves)" }
  let findBestMove: String = "Find the best move"
  let solved: String = "Solved"
  let solution: String = "Solution"
  let solutions: String = "Solutions"
  let pupilsName: String = "Name"
  func rating(_ rating: Int) -> String { "Rating \(rating)" }

  // MARK: Documents

  let contents: String = "Contents"
  func number(_ number: Int) -> String { "No. \(number)" }
  func game(_ number: Int) -> String { "Game \(number)" }
  let games: String = "Games"
  func round(_ round: String) -> String { "Round \(round)" }
  func position(after move: String) -> String { "Position after \(move)" }
  func annotated(by name: String) -> String { "Annotated by \(name)" }

  // MARK: The player

  let player: PlayerWords = PlayerWords(
    first: "First move", previous: "Previous move", next: "Next move", last: "Last move", play: "Play",
    pause: "Pause", flip: "Flip board", hint: "Hint", right: "Correct.", wrong: "That is not it. Try again.",
    choosePiece: "Choose a piece")

  // MARK: Speech

  let spokenFiles: [String] = ["A", "B", "C", "D", "E", "F", "G", "H"]
  func spoken(_ piece: String, to square: String) -> String { "\(piece) to \(square)" }
  func spoken(_ piece: String, takes square: String) -> String { "\(piece) takes \(square)" }
  func spoken(_ piece: String, droppedOn square: String) -> String { "\(piece) dropped on \(square)" }
  func spoken(_ move: String, promotingTo piece: String) -> String { "\(move), promoting to a \(piece)" }
  let castlesShort: String = "castles kingside"
  let castlesLong: String = "castles queenside"
  let pass: String = "pass"
  func move(numbered number: Int) -> String { "Move \(number)" }

  // MARK: Alt text

  let colon: String = ": "
  let semicolon: String = "; "
  let chessPosition: String = "Chess position"
  let chessPuzzle: String = "Chess puzzle"
  let animatedGame: String = "Animated chess game"
  let animatedPuzzle: String = "Animated chess puzzle"
  func players(_ white: String, _ black: String) -> String { "\(white) (White) against \(black) (Black)" }
  func from(game players: String) -> String { "from \(players)" }
  let seenFrom: BySide<String> = BySide(white: "seen from White's side", black: "seen from Black's side")
  let startsHere: String = "It starts from this position."
  let endsHere: String = "It ends in this position."
  let moves: String = "Moves"
  let later: String = "later"
  let lastMove: String = "Last move"
  func path(from: String, to: String) -> String { "\(from) to \(to)" }
  func arrow(from: String, to: String) -> String { "Arrow from \(from) to \(to)" }
  let circle: String = "Circle"
  func line(from: String, to: String) -> String { "Line from \(from) to \(to)" }
  let shaded: String = "Shaded"
  let outlined: String = "Outlined"
  func marked(with sign: String) -> String { "Marked with \(sign)" }
  let signs: [String] = ["a cross", "a dot", "a star", "a frame"]
  let heatMap: String = "Heat map"
  let highestValue: String = "Highest value"
  let lowestValue: String = "Lowest value"
  let on: String = "on"
  let noPieces: String = "no pieces"
  let inHand: String = "in hand"
  let checksGiven: String = "checks given"
  let inCheck: String = "in check"
  let toMoveNext: BySide<String> = BySide(
    white: "After Black's move, White to move", black: "After White's move, Black to move")
}

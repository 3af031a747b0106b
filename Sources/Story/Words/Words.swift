import ChessCore

/// Every word that goes into a picture, a document, a subtitle, speech or alt text. Each language has a table
/// in `Tables`, which does not compile while it lacks an entry.
///
/// Whatever is inflected is a whole phrase: one for each side, or a function of its number. The translations
/// are model-made.
package protocol Words: AnyObject, Sendable {
  // MARK: Sides and pieces

  var side: BySide<String> { get }
  var toMove: BySide<String> { get }
  /// From pawn to king, as in the middle of a sentence.
  var piece: [String] { get }
  /// Their plurals.
  var pieces: [String] { get }
  /// Between two players on a title card.
  var versus: String { get }
  func days(_ count: Int) -> String

  // MARK: The state of a game

  var check: String { get }
  /// Those given in Three-check.
  func checks(_ count: Int) -> String
  var claimByRepetition: String { get }
  var claimByMoveRule: String { get }
  var variation: String { get }
  /// Under the board before the first move.
  var start: String { get }

  // MARK: Endings

  var wins: BySide<String> { get }
  var checkmate: String { get }
  var resignation: String { get }
  var onTime: String { get }
  /// A player left.
  var abandoned: String { get }
  var adjudication: String { get }
  var forfeit: String { get }
  var doubleForfeit: String { get }
  var aborted: String { get }
  var draw: String { get }
  var drawAgreed: String { get }
  var stalemate: String { get }
  var insufficientMaterial: String { get }
  var threefoldRepetition: String { get }
  var fivefoldRepetition: String { get }
  var fiftyMoveRule: String { get }
  var seventyFiveMoveRule: String { get }
  var kingExploded: String { get }
  var noMovesLeft: String { get }
  var hordeDestroyed: String { get }
  var thirdCheck: String { get }
  var kingOfTheHill: String { get }
  var raceWon: String { get }

  // MARK: Judgements, as sentences

  var equal: String { get }
  var unclear: String { get }
  var slightlyBetter: BySide<String> { get }
  var clearlyBetter: BySide<String> { get }
  var winning: BySide<String> { get }
  /// An inaccuracy, a mistake and a blunder.
  var errors: [String] { get }
  func wasBetter(_ move: String) -> String
  /// A reel's hook, without a full stop.
  func turningPoint(at move: Int) -> String

  // MARK: Puzzles

  func puzzle(_ id: String) -> String
  func mate(in moves: Int) -> String
  var findBestMove: String { get }
  var solved: String { get }
  var solution: String { get }
  var solutions: String { get }
  /// Before the line that a pupil writes it on.
  var pupilsName: String { get }
  func rating(_ rating: Int) -> String

  // MARK: Documents

  var contents: String { get }
  func number(_ number: Int) -> String
  func game(_ number: Int) -> String
  var games: String { get }
  func round(_ round: String) -> String
  func position(after move: String) -> String
  func annotated(by name: String) -> String

  // MARK: The player

  var player: PlayerWords { get }

  // MARK: Speech

  /// The files from a to h, spelled so that a speech program says their names.
  var spokenFiles: [String] { get }
  func spoken(_ piece: String, to square: String) -> String
  func spoken(_ piece: String, takes square: String) -> String
  func spoken(_ piece: String, droppedOn square: String) -> String
  func spoken(_ move: String, promotingTo piece: String) -> String
  var castlesShort: String { get }
  var castlesLong: String { get }
  /// A null move.
  var pass: String { get }
  /// Tells a listener where the game goes on after a gap.
  func move(numbered number: Int) -> String

  // MARK: Alt text

  /// With the space that follows it.
  var colon: String { get }
  /// With the space that follows it.
  var semicolon: String { get }
  var chessPosition: String { get }
  var chessPuzzle: String { get }
  var animatedGame: String { get }
  var animatedPuzzle: String { get }
  func players(_ white: String, _ black: String) -> String
  func from(game players: String) -> String
  var seenFrom: BySide<String> { get }
  var startsHere: String { get }
  var endsHere: String { get }
  var moves: String { get }
  /// Before the move that follows a gap.
  var later: String { get }
  var lastMove: String { get }
  func path(from: String, to: String) -> String
  func arrow(from: String, to: String) -> String
  var circle: String { get }
  func line(from: String, to: String) -> String
  /// Before a colon and the squares.
  var shaded: String { get }
  var outlined: String { get }
  func marked(with sign: String) -> String
  /// A cross, a dot, a star and a frame, as `marked(with:)` takes them.
  var signs: [String] { get }
  var heatMap: String { get }
  var highestValue: String { get }
  var lowestValue: String { get }
  /// Between a thing and its square.
  var on: String { get }
  var noPieces: String { get }
  var inHand: String { get }
  /// Before a colon and their number.
  var checksGiven: String { get }
  /// After `toMove` and a comma.
  var inCheck: String { get }
  /// Of a puzzle's solver, while the opponent's move is still to come.
  var toMoveNext: BySide<String> { get }
}

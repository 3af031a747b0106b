import ChessCore
import PGNKit

/// One thing to draw: a game, a puzzle or a bare position. All three are a `Game` underneath.
public struct Subject: Sendable {
  /// What makes a game a puzzle, whose moves are its solution.
  public struct Puzzle: Hashable, Sendable {
    /// The plies before the solver's first: 1 where the opponent's move sets the puzzle up.
    public let leadIn: Int
    /// How hard it is.
    public var rating: Int?

    /// Creates a puzzle.
    public init(leadIn: Int = 0, rating: Int? = nil) {
      self.leadIn = max(leadIn, 0)
      self.rating = rating
    }
  }

  /// The start and the moves.
  public var game: Game {
    get { box[0] }
    _modify { yield &box[0] }
  }
  /// Nil for a game or a position.
  public var puzzle: Puzzle?
  /// A puzzle's or an EPD line's id.
  public var id: String?
  /// A game is large, and a subject is copied often.
  private var box: [Game]

  /// A game, or with `puzzle` a puzzle.
  public init(_ game: Game, puzzle: Puzzle? = nil, id: String? = nil) {
    box = [game]
    self.puzzle = puzzle
    self.id = id
  }

  /// A bare position.
  public init(_ position: Position) { self.init(Game(start: position)) }

  /// One that is nothing but its error.
  init(failure: Diagnostic) {
    self.init(Game())
    game.error = failure
    game.hasValidStart = false
  }

  /// What messages call it.
  package var label: String { id.map { "puzzle \(Diagnostic.excerpt($0))" } ?? "game \(game.number)" }

  /// The ply at which the solver meets a puzzle; 0 for all else.
  package var leadIn: Int { min(puzzle?.leadIn ?? 0, game.mainLine.nodes.count) }

  /// Nil unless it is a puzzle.
  package var solver: Side? { puzzle.map { _ in game.snapshot(afterPly: leadIn).position.turn } }

  /// The side that a puzzle is seen from. In Racing Kings both sides race up the board, which is never turned.
  package var viewpoint: Side? { game.start.position.variant == .racingKings ? nil : solver }
}

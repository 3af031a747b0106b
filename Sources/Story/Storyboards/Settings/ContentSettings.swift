import ChessCore
import PGNKit
import Words

/// What is shown of a game.
public struct ContentSettings: Sendable {
  /// Which side is at the bottom.
  public enum Orientation: Hashable, Sendable {
    /// The Orientation tag, the solver of a puzzle, else White.
    case auto
    /// This side.
    case side(Side)
    /// The side to move in the picture, or in an animation's first.
    case turn
    /// The player with these words in their name.
    case player(String)
  }

  /// A position of a game.
  public enum PlyChoice: Hashable, Sendable {
    /// After this many plies. A puzzle counts from where its solver meets it.
    case number(Int)
    /// The last.
    case last
    /// Each in turn.
    case all
  }

  /// How a move is seen to be made.
  public enum Gesture: String, CaseIterable, Sendable {
    /// The piece is selected, and its legal moves are dotted.
    case tap
    /// The same, and it is carried by hand.
    case drag
  }

  /// How a marked square is drawn.
  public enum MarkStyle: String, CaseIterable, Sendable {
    /// As a circle inside it.
    case ring
    /// As a colour over all of it.
    case fill
  }

  /// Full moves by the game's own numbering; nil for all.
  public var moves: ClosedRange<Int>?
  /// The first move to play. The animation runs on to the end of that move's line.
  public var from: GamePoint?
  /// The last move to play. The moves are those that lead there.
  public var to: GamePoint?
  /// Only this many full moves, from 1 up, at the end of those that `moves`, `from` and `to` leave.
  public var lastMoves: Int?
  /// Plays only this many turning points, from 1 to 100, and the finish. It needs evaluations.
  public var highlights: Int?
  /// Plays each side line, takes it back, and goes on.
  public var playsVariations: Bool = false
  /// Which side is at the bottom.
  public var orientation: Orientation = .auto
  /// Shows a faulty game up to its first bad move, with a warning.
  public var isLenient: Bool = false
  /// Treats each game as a puzzle whose solver moves first.
  public var treatsGamesAsPuzzles: Bool = false
  /// Shows each move being made.
  public var gesture: Gesture?
  /// A heading, in place of the event.
  public var title: String?
  /// The words on a card that closes an animation.
  public var endCard: String?
  /// Plays the chosen games one after another in one animation.
  public var joinsGames: Bool = false
  /// Arrows, circles, fills and the like, to draw on every position.
  public var markings: [Marking] = []
  /// How marked squares are drawn, the file's too.
  public var markStyle: MarkStyle = .ring
  /// Colours the squares by value, in place of light and dark.
  public var heat: HeatMap?
  /// Your own words under the board, up to 500 characters.
  public var caption: String?
  /// Reads a batch's games as lessons: a move's number tells whose move it is, and kings may be missing or
  /// attacked. The tag `[Variant "Free moves"]` does the same for one game, wherever it is read.
  public var hasFreeMoves: Bool = false
  /// Leaves out the file's own arrows and circles after a puzzle's answer too, unless their layers are shown by name.
  package var hidesHints: Bool = false
  /// The position of a still. Nil is the last, or a puzzle's first.
  public var ply: PlyChoice?
  /// The position of a still as players name it, in the main line or a side line. It excludes `ply`.
  public var at: GamePoint?
  /// The squares that a still highlights in place of its last move's, the destination last.
  public var lastMove: [Square]?
  /// A square that a still shows in check, whatever stands on it.
  package var check: Square?
  /// A square that a still tints, with dots on its piece's legal moves.
  public var selected: Square?
  /// A badge for a still's last move.
  public var nag: NAG?
  /// The language of the words in pictures, documents and alt text.
  public var language: Language = .english
  /// The piece letters of the moves that are shown. Nil is the language's.
  public var notation: Notation?

  package var words: any Words { language.words }
  package var shownCaption: String? { caption.flatMap { $0.allSatisfy(\.isWhitespace) ? nil : $0 } }
  package var shownNotation: Notation { notation ?? language.notation }

  /// The whole main line, or its last position.
  public init() {}
}

import Export

/// How a picture is written.
public struct OutputSettings: Sendable {
  /// A position to put before an animation's first.
  public enum Poster: Hashable, Sendable {
    /// The last position, or a puzzle as its solver meets it.
    case auto
    /// The last position.
    case last
    /// The position after this many plies.
    case ply(Int)
  }

  /// How many colours a PNG, an APNG or a lossless WebP keeps.
  public enum Colors: String, CaseIterable, Sendable {
    /// Every one.
    case exact
    /// Those of the GIF, for far fewer bytes.
    case palette
  }

  /// The boards on one sheet.
  public struct Grid: Hashable, Sendable {
    /// From 1 to 24.
    public var columns: Int
    /// From 1 to 24.
    public var rows: Int
    /// Whether the columns and rows only give the most boards, and the grid follows from how many there are.
    public private(set) var isAuto: Bool = false

    /// All the boards on one sheet, up to 64, as large as they can be.
    public static var auto: Grid {
      var grid = Grid(columns: 8, rows: 8)
      grid.isAuto = true
      return grid
    }

    /// Creates a grid.
    public init(columns: Int, rows: Int) {
      self.columns = columns
      self.rows = rows
    }
  }

  /// Nil is GIF for an animation and PNG for all else.
  public var format: Format?
  /// How much time is spent on saving bytes.
  public var effort: Effort = .fast
  /// Nil is a palette for thumbnails, and exact for all else.
  public var colors: Colors?
  /// The file is the best that fits into this many bytes, with the same moves and duration.
  public var maxBytes: Int?
  /// The same for a number of frames.
  public var maxFrames: Int?
  /// The site whose limits to keep to, where `maxBytes` and `maxFrames` say nothing.
  package var site: Site?
  /// How long the site that a preset is made for lets a video be.
  var lengthLimit: LengthLimit?
  /// From 0 to 100. It makes WebP lossy, and sets the sharpness of a JPEG (90) or a video (80).
  public var quality: Int?
  /// What makes an MP4's video. It has no effect on other formats.
  public var encoder: MP4Encoder = .own
  /// Adds move, capture and check sounds to a video.
  public var hasSound: Bool = false
  /// Speaks a video's moves and comments, and each position waits for it. It turns `hasSound` on, unless the
  /// option "sound" is set to false.
  public var voice: Voice?
  /// Plays under a video: looped or cut to it, lowered under speech, and faded out.
  public var music: Music?
  /// What comes first, for places that show one frame.
  public var poster: Poster?
  /// Nil is 2 by 3 on paper, and 4 by 4 on a contact sheet.
  public var sheet: Grid?
  /// The page of a book, a worksheet, or a game's diagrams.
  public var paper: Paper = .a4
  /// How a worksheet's last pages give the answers.
  public var solutions: Solutions = .text
  /// The ruled lines under each task of a worksheet, up to 10. With any, each page has one for a name too.
  public var answerLines: Int?
  /// Leaves out a player's `<html>` and `<head>`, so that it can be pasted into a page or a Markdown file.
  public var isFragment: Bool = false
  /// Where a book has its diagrams.
  public var diagrams: Diagrams = .auto

  /// No limits, and the default format.
  public init() {}

  func limits(for format: Format) -> Limits {
    var limits = site?.limits[format.codec.medium] ?? Limits()
    limits.bytes = maxBytes ?? limits.bytes
    limits.frames = maxFrames ?? limits.frames
    return limits
  }
}

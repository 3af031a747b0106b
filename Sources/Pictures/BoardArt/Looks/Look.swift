import Drawing

/// Everything that decides how a game is drawn.
public struct Look: Sendable {
  /// A width and a height in pixels.
  public struct Size: Hashable, Sendable {
    /// Across.
    public var width: Int
    /// Down.
    public var height: Int

    /// Creates a size.
    public init(width: Int, height: Int) {
      self.width = width
      self.height = height
    }

    package var bounds: Rect { Rect(width: width, height: height) }
  }

  /// Where the evaluation bar lies.
  public enum BarDirection: String, CaseIterable, Sendable {
    /// At the left of the board.
    case vertical
    /// Below the board.
    case horizontal
  }

  /// The shape of the move list.
  public enum ListStyle: String, CaseIterable, Sendable {
    /// A score sheet at the right of the board.
    case column
    /// One line below the board.
    case strip
  }

  /// The shape of an arrow that goes as a knight does.
  public enum KnightArrows: String, CaseIterable, Sendable {
    /// From square to square.
    case straight
    /// An L, with its long leg first.
    case bent
  }

  /// The board's colours.
  public var theme: Theme = .brown
  /// The pieces.
  public var pieces: PieceSet = .staunton
  /// The colours around the board. Nil leaves them to the theme.
  public var panels: PanelStyle?
  /// A logo, a font and colours of your own.
  public var branding: Branding = Branding()
  /// The board's edge in pixels, from 64 to 4096. Nil is 720, 256 for thumbnails, or all that a canvas allows.
  public var size: Int?
  /// The whole image, from 64 to 4096 pixels a side. Board and panels are laid out to fill it.
  public var canvas: Size?
  /// The board alone, without panels.
  public var isBare: Bool = false
  /// Layers to show (true) or hide (false). The others appear where the game has something for them, or not
  /// at all, each by its own rule.
  public var layers: [LayerID: Bool] = [:]
  /// Layers of your own, in the order in which they are drawn.
  public var customLayers: [CustomLayer] = []
  /// Where the evaluation bar lies, if there is one.
  public var evaluationBar: BarDirection = .vertical
  /// The shape of the move list, if there is one. Nil leaves it to the layout.
  public var moveList: ListStyle?
  /// The shape of a knight's arrows.
  public var knightArrows: KnightArrows = .straight
  /// A heat map's colours from the lowest value to the highest, at least two. Nil is a scale from light to dark.
  public var heatColors: [Color]?
  /// The values at the ends of a heat map's scale. Nil is its lowest and its highest.
  public var heatRange: ClosedRange<Double>?

  /// For a printed board, whose border is the paper: how many times as wide as that border it is.
  package var paperBorderRatio: Int?
  /// A margin and colours that a program has laid down exactly.
  package var trim: Trim?

  /// Whether heading, status and comments are set large, and on a tall canvas clear of a phone's buttons.
  package var isReel: Bool = false

  /// Whether the moves stand beside the picture as text, as in the HTML player.
  package var hasTextBeside: Bool = false

  /// A brown board with Staunton pieces.
  public init() {}

  package static let defaultSize: Int = 720
  package static let smallestSize: Int = 64

  package var panelStyle: PanelStyle { panels ?? theme.panels }

  package var shownLogo: Logo? { branding.logo ?? theme.branding.logo }
  package var shownAccent: Color? { branding.accent ?? theme.branding.accent }
  package var shownBackground: Background? { branding.background ?? theme.branding.background }

  /// Its own, with the gaps filled from the theme's.
  package var shownBranding: Branding {
    var shown = branding
    (shown.logo, shown.accent, shown.background) = (shownLogo, shownAccent, shownBackground)
    shown.font = branding.font ?? theme.branding.font
    return shown
  }

  /// Whether even one position needs the evaluations of the whole game.
  package var showsGraph: Bool { !isBare && (layers[.graph] ?? hasRoomToFill) }

  /// Whether a layer that needs a panel was shown by name.
  package var asksForPanel: Bool { layers.contains { $0.value && $0.key.needsPanel } }

  /// Whether the panels stand in a column beside the board.
  package var isSideBySide: Bool { hasRoomToFill && canvas.map { $0.width > $0.height } == true }

  /// Whether a canvas is so far from square that the board alone would leave it looking padded.
  var hasRoomToFill: Bool {
    canvas.map { max($0.width, $0.height) * 10 >= min($0.width, $0.height) * 13 } ?? false
  }

  /// The same look at a share of its size.
  package func scaled(by scale: Double) -> Look {
    func shrunk(_ length: Int, step: Int = 1) -> Int {
      max(Int(Double(length) * scale) / step * step, Self.smallestSize)
    }
    guard scale < 1 else { return self }
    var smaller = self
    smaller.canvas = canvas.map { Size(width: shrunk($0.width), height: shrunk($0.height)) }
    if canvas == nil || size != nil { smaller.size = shrunk(size ?? Self.defaultSize, step: 8) }
    return smaller
  }
}

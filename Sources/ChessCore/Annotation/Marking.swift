import PlainText

/// Something drawn on the board to explain it: an arrow, a line, a ring, a fill, an outline or a symbol.
public struct Marking: Hashable, Sendable {
  /// What is drawn.
  public enum Kind: Hashable, Sendable {
    /// From one square to another, with and without a head.
    case arrow, line
    /// A circle just inside a square.
    case ring
    /// A colour over a whole square, under its piece.
    case fill
    /// A line round these squares together.
    case outline(Bitboard)
    /// A sign in the middle of a square.
    case symbol(Symbol)
  }

  /// A sign on a square.
  public enum Symbol: Hashable, Sendable {
    /// In an animation, a star goes when a piece lands on it.
    case cross, dot, star, frame
    /// A few characters, large and centred.
    case text(String)

    /// The shapes, in the order of their `names`.
    package static let shapes: [Symbol] = [.cross, .dot, .star, .frame]
    package static let names: [String] = ["cross", "dot", "star", "frame"]

    /// A shape by its name, or up to three characters of text; else nil.
    public init?(name: some StringProtocol) {
      if let index = Self.names.firstIndex(of: name.lowercased()) {
        self = Self.shapes[index]
      } else if name.utf8.count <= 96, (1...3).contains(name.count), !name.allSatisfy(\.isWhitespace) {
        self = .text(String(name))
      } else {
        return nil
      }
    }
  }

  /// The colour and weight of a marking.
  public enum Style: Hashable, Sendable {
    /// The four brushes of study tools.
    case green, red, blue, yellow
    /// Ranked suggestions, from boldest to faintest.
    case primary, secondary, tertiary
    /// Any colour, as 0xRRGGBB. With an alpha it is drawn with exactly that opacity. Without one, the board shows
    /// through an arrow, a line and a ring, and through nothing else.
    case color(UInt32, alpha: UInt8? = nil)

    /// The style with a case's name, or a colour: `#rgb`, `#rrggbb`, `#rrggbbaa` or a CSS name. Else nil.
    public init?(name: some StringProtocol) {
      let named: [String: Style] = [
        "green": .green, "red": .red, "blue": .blue, "yellow": .yellow,
        "primary": .primary, "secondary": .secondary, "tertiary": .tertiary,
      ]
      guard let style = named[name.lowercased()] ?? ColorText(name).map({ .color($0.rgb, alpha: $0.alpha) })
      else { return nil }
      self = style
    }
  }

  /// What is drawn.
  public var kind: Kind
  /// Where an arrow or a line starts, or the marked square.
  public var from: Square
  /// Where an arrow or a line ends. For all else, the same as `from`.
  public var to: Square
  /// The colour and weight.
  public var style: Style
  /// A few characters to print on it.
  public var label: String?
  /// Makes it a hint that goes away this many seconds after its position appears.
  public var seconds: Double?
  /// In squares: the width of a line, the radius of a dot, or the size of a text. Nil is the usual one.
  package var size: Double?

  /// An arrow, or a ring when both squares are the same.
  public init(from: Square, to: Square, style: Style = .green, label: String? = nil, seconds: Double? = nil) {
    kind = from == to ? .ring : .arrow
    self.from = from
    self.to = to
    self.style = style
    self.label = label
    self.seconds = seconds
  }

  /// A marking of any kind.
  /// - Parameters:
  ///   - kind: What is drawn.
  ///   - square: Where it lies, or starts.
  ///   - end: Where an arrow or a line ends.
  ///   - style: Its colour and weight.
  public init(_ kind: Kind, on square: Square, to end: Square? = nil, style: Style = .green) {
    self.init(from: square, to: end ?? square, style: style)
    self.kind = kind
  }

  /// Whether it is an arrow.
  public var isArrow: Bool { kind == .arrow }

  /// Whether it runs from one square to another, rather than marking squares.
  package var isStroke: Bool { kind == .arrow || kind == .line }
}

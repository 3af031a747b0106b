import ChessMedia

/// Those arguments of python-chess's `svg.board` that no option can say, as the Python package hands them over.
struct BoardArguments {
  /// Between spaces, each a name and its fields with colons between them: "size:400 arrow:12:28:#15781b80". A
  /// square is its number.
  let words: String

  private static let sizes: ClosedRange<Int> = 16...4096
  /// The legal moves of any position, and the other markings on all its squares, are fewer.
  private static let mostMarkings: Int = 512
  /// In squares.
  private static let arrowWidth: Double = 0.2

  /// They count as defaults, so that none gets a notice under an option's name.
  func apply(to settings: inout Settings) throws {
    var size: Int?
    var coordinates = "outside"
    var hasLines = false
    var followsRules = false
    var lastMove: [Square]?
    var check: Square?
    var colors: [String: Color] = [:]
    var markings: [Marking] = []
    for word in words.utf8.split(separator: UInt8(ascii: " ")) {
      let fields = word.split(separator: UInt8(ascii: ":")).map { String(decoding: $0, as: UTF8.self) }
      guard let name = fields.first, let last = fields.last else { continue }
      let squares = fields.dropFirst().compactMap { Int($0).map(Square.init(wrapping:)) }
      switch (name, squares.count) {
      case ("size", _): size = try Value(last, of: name).integer(in: Self.sizes)
      case ("coordinates", _): coordinates = last
      case ("borders", _): hasLines = true
      case ("rules", _): followsRules = true
      case ("lastmove", _): lastMove = squares
      case ("check", 1): check = squares[0]
      case ("squares", _):
        markings += squares.map { Marking(.symbol(.cross), on: $0, style: .color(0x000000)) }
      case ("fill", 1): markings.append(Marking(.fill, on: squares[0], style: try Self.style(last, of: name)))
      case ("arrows", 2):
        var arrow = Marking(from: squares[0], to: squares[1], style: try Self.style(last, of: name))
        arrow.size = Self.arrowWidth
        markings.append(arrow)
      default: colors[name] = try Self.color(last, of: "colors")
      }
    }
    guard markings.count <= Self.mostMarkings else {
      throw UsageError("a board takes at most \(Self.mostMarkings) arrows, fills and crosses in all")
    }
    var trim = Trim(size: size, hasMargin: coordinates == "outside", hasLines: hasLines)
    trim.margin = colors["margin"]
    trim.ink = colors["coord"]
    trim.lastMoveOnLight = colors["square-light-lastmove"]
    trim.lastMoveOnDark = colors["square-dark-lastmove"]
    trim.innerLine = colors["inner-border"] ?? trim.innerLine
    trim.outerLine = colors["outer-border"] ?? trim.outerLine

    settings.changeDefaults { settings in
      // In a lesson any pieces may stand anywhere, and the description names no turn.
      settings.content.hasFreeMoves = !followsRules
      settings.look.layers[.check] = settings.look.layers[.check] ?? (check != nil)
      settings.look.layers[.status] = settings.look.layers[.status] ?? false
      settings.content.check = check
      settings.content.lastMove = lastMove ?? settings.content.lastMove
      settings.content.markings.insert(contentsOf: markings, at: 0)
      settings.look.trim = trim
      settings.size = trim.boardSize
      settings.theme.light = colors["square-light"] ?? settings.theme.light
      settings.theme.dark = colors["square-dark"] ?? settings.theme.dark
      settings.look.layers[.border] = true
      settings.look.layers[.coordinates] = settings.look.layers[.coordinates] ?? (coordinates != "none")
      if settings.look.isSeeThrough, settings.look.shownBackground == nil {
        settings.look.branding.background = .transparent
      }
    }
  }

  private static func color(_ text: String, of argument: String) throws -> Color {
    guard let color = Color(hex: text) else {
      throw Value(text, of: argument).refusal(expected: "a colour such as #ffce9e, #15781b80 or a CSS name")
    }
    return color
  }

  /// As in CSS, a name is no brush, and a colour without an alpha is opaque.
  private static func style(_ text: String, of argument: String) throws -> Marking.Style {
    Marking.Style(try color(text, of: argument))
  }
}

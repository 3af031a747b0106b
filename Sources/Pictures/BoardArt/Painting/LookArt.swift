import Animator
import ChessCore
import Drawing
import Storyboards

/// The art that every game in one look has in common, made once.
final class LookArt {
  let board: BoardGeometry
  let squares: [Item]
  let pieceSet: PieceSet
  fileprivate let theme: Theme
  fileprivate let trim: Trim?
  private let pieces: [Art]
  private let lastMoveTint: Color
  /// For a dark square and a light one.
  private let glows: [Art]
  private(set) lazy var coordinates: [Item] = Layer.coordinateItems(theme: theme, board: board)
  private(set) lazy var coordinatesInTrim: [Item] = trim?.coordinates(around: board, theme: theme) ?? []

  init(theme: Theme, pieceSet: PieceSet, board: BoardGeometry, trim: Trim? = nil) {
    self.theme = theme
    self.trim = trim
    self.pieceSet = pieceSet
    self.board = board
    let edge = Int(board.square)
    squares =
      trim != nil && theme.hasSeeThroughSquares
      ? Square.allCases.map { Item(theme.color(of: $0), in: board.rect(of: $0)) }
      : Layer.squareItems(theme: theme, board: board)
    lastMoveTint = theme.shownLastMove
    glows = [false, true].map { Layer.glowArt(edge: edge, colors: theme.checkColors(onLight: $0)) }
    pieces = pieceSet.images.map {
      Art(
        width: edge, height: edge, isShared: true,
        [.image($0, origin: .zero, size: Point(repeating: Double(edge)))])
    }
  }

  func item(_ piece: Piece, id: PieceID? = nil, at place: BoardPoint, opacity: Double = 1) -> Item {
    let (x, y) = board.corner(of: place)
    return Item(
      pieces[piece.index], x: x, y: y, opacity: opacity, identity: id.map { Item.Identity($0.rawValue) })
  }

  func lastMove(on square: Square) -> Color { trim?.lastMove(on: square) ?? lastMoveTint }

  func checkItem(on square: Square) -> Item {
    let rect = board.rect(of: square)
    return Item(glows[square.isLight ? 1 : 0], x: rect.x, y: rect.y)
  }

  /// A board that shows each piece on each kind of square, plain and highlighted: the colours that any
  /// game will need.
  fileprivate func sample(withCoordinates: Bool, withCheck: Bool, withTurn: Bool) -> Picture {
    // Made at the origin and from White's side, so that it depends on the look alone.
    let bounds = board.bounds.local
    let plain = LookArt(
      theme: theme, pieceSet: pieceSet, board: BoardGeometry(bounds: bounds, orientation: .white))
    var tints: [Item] = []
    var men: [Item] = []
    for square in Square.allCases {
      let index = square.index
      let place = BoardPoint(square)
      if (24..<48).contains(index) { tints.append(Item(lastMoveTint, in: plain.board.rect(of: square))) }
      if index < 48 {
        men.append(plain.item(Piece.allCases[index % 24 / 2], at: place))
      } else if withCheck, index >= 60 {
        tints.append(plain.checkItem(on: square))
        men.append(plain.item(Piece(index < 62 ? .white : .black, .king), at: place))
      }
    }
    let markers = Square.allCases.dropFirst(48).prefix(withTurn ? 4 : 0).map {
      Layer.turnMarker(of: $0.file < 2 ? .white : .black, on: $0, of: plain.board)
    }
    return Picture(
      width: bounds.width, height: bounds.height,
      layers: [plain.squares, tints, withCoordinates ? plain.coordinates : [], men, markers])
  }
}

/// Keeps the art and the swatches of the last few looks. It belongs to one thread.
package final class LookArtCache {
  /// All that a swatch depends on.
  private struct SwatchKey: Equatable {
    let size: Int
    let hasCoordinates: Bool
    let hasTurn: Bool
    let theme: Theme
    let pieces: PieceSet
  }

  /// Of the files of all the piece sets that are kept.
  private static let mostBytes: Int = 32 << 20

  private var arts: [LookArt] = []
  private var swatches: [(key: SwatchKey, swatch: Swatch)] = []

  package init() {}

  func art(for look: Look, board: BoardGeometry) -> LookArt {
    var theme = look.theme
    theme.branding = Branding()
    let known = arts.first {
      $0.board == board && $0.pieceSet == look.pieces && $0.theme == theme && $0.trim == look.trim
    }
    if let known { return known }
    let images = Set((arts.map(\.pieceSet) + swatches.map(\.key.pieces) + [look.pieces]).flatMap(\.images))
    if images.reduce(0, { $0 + $1.bytes.count }) > Self.mostBytes {
      arts.removeAll { $0.pieceSet != look.pieces }
      swatches.removeAll { $0.key.pieces != look.pieces }
    }
    let art = LookArt(theme: theme, pieceSet: look.pieces, board: board, trim: look.trim)
    arts = [art] + arts.prefix(7)
    return art
  }

  func swatch(for art: LookArt, withCoordinates: Bool, withTurn: Bool) -> Swatch {
    let key = SwatchKey(
      size: art.board.bounds.width, hasCoordinates: withCoordinates, hasTurn: withTurn, theme: art.theme,
      pieces: art.pieceSet)
    if let known = swatches.first(where: { $0.key == key }) { return known.swatch }
    let swatch = Swatch(
      grid: art.board.gridLines,
      common: { art.sample(withCoordinates: withCoordinates, withCheck: false, withTurn: false) },
      complete: { art.sample(withCoordinates: withCoordinates, withCheck: true, withTurn: withTurn) })
    swatches = [(key, swatch)] + swatches.prefix(31)
    return swatch
  }
}

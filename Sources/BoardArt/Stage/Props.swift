import Animator
import ChessCore
import Drawing

/// The art that every game in one look has in common, made once.
final class Props {
  let board: BoardGeometry
  let squares: [Item]
  let glow: Art
  let pieceSet: PieceSet
  private let theme: Theme
  private let pieces: [Art]
  private(set) lazy var coordinates: [Item] = Layer.coordinateItems(theme: theme, board: board)

  init(theme: Theme, pieceSet: PieceSet, board: BoardGeometry) {
    self.theme = theme
    self.pieceSet = pieceSet
    self.board = board
    let edge = Int(board.square)
    squares = Layer.squareItems(theme: theme, board: board)
    glow = Layer.glowArt(edge: edge)
    pieces = pieceSet.images.map {
      Art(
        width: edge, height: edge, isShared: true,
        [.image($0, origin: .zero, size: Point(repeating: Double(edge)))])
    }
  }

  func item(_ piece: Piece, at place: BoardPoint, opacity: Double = 1) -> Item {
    let (x, y) = board.corner(of: place)
    return Item(pieces[piece.index], x: x, y: y, opacity: opacity)
  }

  func lastMoveItem(on square: Square) -> Item { Item(theme.lastMove, in: board.rect(of: square)) }

  /// A board that shows each piece on each kind of square, plain and highlighted: the colours that any
  /// game will need.
  /// - Parameter withCheck: Adds the check glow, for a palette that cannot grow later.
  func swatch(withCoordinates: Bool, withCheck: Bool) -> Picture {
    // Made at the origin and from White's side, so that it depends on the look alone.
    let bounds = board.bounds.local
    let plain = Props(
      theme: theme, pieceSet: pieceSet, board: BoardGeometry(bounds: bounds, orientation: .white))
    var (tints, men): ([Item], [Item]) = ([], [])
    for square in Square.allCases {
      let (index, place) = (square.index, BoardPoint(square))
      if (24..<48).contains(index) { tints.append(plain.lastMoveItem(on: square)) }
      if index < 48 {
        men.append(plain.item(Piece.allCases[index % 24 / 2], at: place))
      } else if withCheck, index >= 60 {
        let (x, y) = plain.board.corner(of: place)
        tints.append(Item(glow, x: x, y: y))
        men.append(plain.item(Piece(index < 62 ? .white : .black, .king), at: place))
      }
    }
    return Picture(
      width: bounds.width, height: bounds.height,
      layers: [plain.squares, tints, withCoordinates ? plain.coordinates : [], men])
  }
}

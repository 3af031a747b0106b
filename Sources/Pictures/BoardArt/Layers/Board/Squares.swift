import ChessCore
import Drawing

extension Layer {
  static let squares: Layer = Layer(refresh: .never) { $0.art.squares }

  /// Light lies under the whole board, so that no seam shows when vector output is scaled.
  static func squareItems(theme: Theme, board: BoardGeometry) -> [Item] {
    var items = [Item(theme.light.opacity(1), in: board.bounds)]
    var arts: [[Int]: Art] = [:]
    for square in Square.allCases {
      let rect = board.rect(of: square)
      let color = theme.color(of: square).opacity(1)
      if !square.isLight { items.append(Item(color, in: rect)) }
      guard theme.texture != .plain else { continue }
      let variant = (square.file / 2 + square.rank * 3 / 2 + square.rank % 2 * 2) % theme.texture.variety
      let key = [variant, square.isLight ? 1 : 0, rect.width, rect.height]
      let art =
        arts[key]
        ?? Art(
          width: rect.width, height: rect.height, isShared: true,
          theme.texture.commands(on: color, isLight: square.isLight, variant: variant, size: rect.size))
      arts[key] = art
      if !art.commands.isEmpty { items.append(Item(art, x: rect.x, y: rect.y)) }
    }
    if theme.texture == .hatched {
      items += frame(inside: board.bounds, width: max(Int(board.square / 36), 1), color: Color(0x202020))
    }
    return items
  }

  static func frame(inside rect: Rect, width: Int, color: Color) -> [Item] {
    var rest = rect
    return [Rect.Edge.top, .bottom, .left, .right].map { Item(color, in: rest.cut(width, from: $0)) }
  }
}

import ChessCore
import Drawing
import Storyboards

extension LayerID {
  /// File letters and rank numbers.
  public static let coordinates: LayerID = LayerID("coordinates", "file letters and rank numbers")
}

extension Layer {
  /// Small, in the corners that pieces leave free, and beneath the pieces; or in the border.
  static let coordinates: Layer = Layer(
    id: .coordinates, isOn: .onBoards(from: 160), hasContent: { !$0.recolorsSquares }, refresh: .never
  ) { $0.coordinatesInBorder ?? $0.art.coordinates }

  /// The same, in an ink that suits what the squares are filled with.
  static let coordinatesOnFills: Layer = Layer(
    id: .coordinates, isOn: .onBoards(from: 160), hasContent: { $0.recolorsSquares }, refresh: .eachBeat
  ) { $0.coordinatesInBorder ?? coordinateItems(theme: $0.theme, board: $0.board, filled: $0.filledSquares) }

  static func coordinateItems(theme: Theme, board: BoardGeometry, filled: [Square: Color] = [:]) -> [Item] {
    let size = max(board.square * 0.175, min(board.square * 0.3, 8))
    let inset = max((board.square * (theme.texture == .hatched ? 0.055 : 0.035)).rounded(), 1)
    let width = Int(size * 0.7 + inset) + 2
    let height = Int(size * 1.1 + inset) + 2
    var items: [Item] = []
    for square in Square.allCases {
      let (column, row) = board.cell(of: square)
      let rect = board.rect(of: square)
      func add(_ label: String, x: Int, y: Int, at point: Point, alignment: Text.Alignment) {
        let box = Rect(x: x, y: y, width: width, height: height)
        let ink = filled[square].map { $0.bestInk.mixed(with: $0, 0.2) } ?? theme.ink(on: square)
        let text = Text(label, ink, bold: true, size: size, alignment: alignment)
        let ground = filled[square] ?? theme.color(of: square).opacity(1)
        let clearing: [Command] =
          theme.texture == .hatched ? [.fill(.rectangle(clear(box, in: board)), ground)] : []
        items.append(Item(in: box, isShared: true, clearing + [.text(text, at: point)]))
      }
      if row == 7 {
        // The baseline leaves room for the tail of the g.
        let baseline = (Double(height) - size * 0.2 - inset / 2).rounded()
        add(square.fileName, x: rect.x, y: rect.bottom - height, at: Point(inset, baseline), alignment: .left)
      }
      if column == 7 {
        let point = Point(Double(width) - inset, (inset + size * 0.76).rounded())
        add(square.rankName, x: rect.right - width, y: rect.y, at: point, alignment: .right)
      }
    }
    return items
  }

  /// The part of a label's box that is wiped free of hatching, which spares the board's frame.
  private static func clear(_ box: Rect, in board: BoardGeometry) -> Rect {
    let frame = max(Int(board.square / 36), 1)
    return box.intersection(board.bounds.inset(x: frame, y: frame)).offset(x: -box.x, y: -box.y)
  }
}

extension Storyboard {
  fileprivate var recolorsSquares: Bool { heat != nil || hasFills }
}

extension Theme {
  /// The other squares' colour, pushed further where the two are too alike to read. A diagram for print has
  /// full ink, since a printer makes dots of grey.
  fileprivate func ink(on square: Square) -> Color {
    let (own, other) = square.isLight ? (light, dark) : (dark, light)
    guard texture != .hatched else { return own.bestInk }
    guard abs(own.luma - other.luma) < 0.3 else { return other.opacity(1) }
    let darkens = own.luma > 0.7 || own.luma > 0.45 && own.luma >= other.luma
    let start = darkens == (other.luma < own.luma) ? other : own
    let target = min(max(own.luma + (darkens ? -0.34 : 0.34), 0), 1)
    return start.mixed(
      with: darkens ? .black : .white, (target - start.luma) / ((darkens ? 0 : 1) - start.luma)
    ).opacity(1)
  }
}

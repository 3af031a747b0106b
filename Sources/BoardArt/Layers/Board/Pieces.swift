import Animator
import ChessCore
import Drawing

extension Layer {
  static let restingPieces: Layer = Layer(refresh: .eachPhase) { scene in
    let (lineup, props) = (scene.beat.lineup, scene.props)
    let squares = scene.frame.motion?.resting ?? lineup.occupied
    var items: [Item] = []
    items.reserveCapacity(squares.count)
    for square in squares {
      if let member = lineup[square] { items.append(props.item(member.piece, at: BoardPoint(square))) }
    }
    return items
  }

  static let movingPieces: Layer = Layer(refresh: .eachFrame) { scene in
    guard let motion = scene.frame.motion else { return [] }
    var items = motion.sprites.map { scene.props.item($0.piece, at: $0.place, opacity: $0.opacity) }
    if motion.isDrag, let carried = motion.sprites.last {
      items[items.count - 1] = lifted(carried, in: scene)
    }
    return items
  }

  /// A piece in the hand: larger, raised, and above its shadow.
  private static func lifted(_ sprite: Sprite, in scene: Scene) -> Item {
    let edge = scene.board.square
    let art = scene.stage.memo(sprite.piece) {
      let (size, room) = ((edge * 1.18).rounded(), Int(edge * 1.3))
      let shadow = Path.rectangle(origin: Point(0.3, 1.1) * edge, size: Point(0.7, 0.14) * edge, radius: edge)
      let image = Command.image(
        scene.props.pieceSet[sprite.piece], origin: Point((Double(room) - size) / 2, 0),
        size: Point(size, size))
      return Art(width: room, height: room, [.fill(shadow, Color.black.opacity(0.22)), image])
    }
    let (x, y) = scene.board.corner(of: sprite.place)
    return Item(art, x: x - Int(edge * 0.15), y: y - Int(edge * 0.2), opacity: sprite.opacity)
  }
}

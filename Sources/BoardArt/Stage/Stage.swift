import Animator
import ChessCore
import Drawing

/// Turns the frames of one storyboard into pictures.
package final class Stage {
  package let layout: Layout
  let props: Props
  let storyboard: Storyboard
  let look: Look
  let typesetter: any Typesetter
  let memo: Memos = Memos()

  private let layers: [Layer]
  private var picture: Picture
  private var last: (beat: Int, isMoving: Bool)?

  /// - Parameter shelf: Lends the art of a look that has been used before.
  package init(_ storyboard: Storyboard, look: Look, typesetter: any Typesetter, shelf: PropShelf) {
    self.storyboard = storyboard
    self.look = look
    self.typesetter = typesetter
    let layers = Layer.all.filter { $0.isActive(for: storyboard, look: look) }
    self.layers = layers
    layout = LayoutPlanner(
      look: look, orientation: storyboard.orientation, panels: Set(layers.compactMap(\.panel)),
      headingLines: layers.contains { $0.name == "event" }
        && (storyboard.subtitle != nil || layers.contains { $0.name == "opening" }) ? 2 : 1,
      commentLines: { Captions(storyboard, width: $0, unit: $1, style: look.panels).lines(with: typesetter) }
    ).plan()
    props = shelf.props(for: look, board: layout.board)
    picture = Picture(
      width: layout.bounds.width, height: layout.bounds.height, layers: layers.map { _ in [] })
  }

  /// Frames may come in any order, but each costs least after its neighbour.
  package func picture(of frame: Frame) -> Picture {
    let scene = Scene(stage: self, frame: frame)
    let isMoving = frame.motion != nil
    let isNewBeat = last?.beat != frame.beat
    let isNewEnding =
      isNewBeat && (last.map { storyboard.beats[$0.beat].ending != scene.beat.ending } ?? true)
    for index in layers.indices {
      let isStale =
        switch layers[index].refresh {
        case .never: last == nil
        case .atEnding: isNewEnding
        case .eachBeat: isNewBeat
        case .eachPhase: isNewBeat || last?.isMoving != isMoving
        case .eachFrame: true
        }
      if isStale { picture.layers[index] = items(ofLayer: index, in: scene) }
    }
    last = (frame.beat, isMoving)
    return picture
  }

  /// A GIF goes through the beats twice, first for its palette, and panels are costly to lay out.
  private func items(ofLayer index: Int, in scene: Scene) -> [Item] {
    guard layers[index].refresh == .eachBeat, layers[index].needsPanel else {
      return layers[index].draw(scene)
    }
    return memo(SIMD2(index, scene.frame.beat)) { layers[index].draw(scene) }
  }

  /// All that a swatch depends on.
  package struct SwatchKey: Hashable {
    let theme: Theme
    let pieces: PieceSet
    package let size: Int
    let hasCoordinates: Bool
  }

  package var swatchKey: SwatchKey {
    SwatchKey(
      theme: look.theme, pieces: look.pieces, size: layout.board.bounds.width,
      hasCoordinates: shows("coordinates"))
  }

  /// A picture with the colours that any game in this look needs.
  package func swatch(withCheck: Bool) -> Picture {
    props.swatch(withCoordinates: shows("coordinates"), withCheck: withCheck)
  }

  func shows(_ name: String) -> Bool { layers.contains { $0.name == name } }

  /// Whether the status has a line of its own, rather than a place in the winner's bar.
  var showsStatusLine: Bool { layers.contains { $0.name == "status" && $0.needsPanel } }
}

import BoardArt
import ChessCore
import Drawing
import Encoders
import JSON
import Storyboards

/// One tour from one side, in the two colour schemes.
package struct Viewpoint {
  let light: BoardPainter
  /// Nil if the panels look the same in both.
  let dark: BoardPainter?

  package init(light: BoardPainter, dark: BoardPainter) {
    self.light = light
    self.dark = light.pageColors.map(\.color) == dark.pageColors.map(\.color) ? nil : dark
  }
}

/// The pictures of all the players in a page, as lists of things that they share. The layers draw them, so the
/// script knows nothing of what is on a board.
struct Scenery {
  /// A shape at a place.
  private struct Prop: Hashable {
    let shape: Int
    let x: Int
    let y: Int
    let identity: Item.Identity?
  }

  var kit: SVGKit
  private var props: Table<Prop> = Table()

  init(context: EncoderContext) { kit = SVGKit(context: context) }

  /// A beat's props from bottom to top. A layer that depends on the colour scheme is there twice, and the style
  /// sheet shows one.
  mutating func picture(ofBeat beat: Int, from view: Viewpoint) throws -> [Int] {
    let light = view.light.picture(of: Frame(beat: beat)).layers
    let dark = view.dark?.picture(of: Frame(beat: beat)).layers ?? light
    var list: [Int] = []
    for (light, dark) in zip(light, dark) {
      let isSame = light.elementsEqual(dark) {
        $0.art.key == $1.art.key && $0.bounds == $1.bounds && $0.alpha == $1.alpha
      }
      for (items, className) in isSame
        ? [(light, nil)] : [(light, "cp-light"), (dark, "cp-dark")] as [([Item], String?)]
      {
        for item in items where !item.bounds.isEmpty {
          let shape = try kit.shape(of: item, className: className)
          list.append(
            props.index(of: Prop(shape: shape, x: item.bounds.x, y: item.bounds.y, identity: item.identity)))
        }
      }
    }
    return list
  }

  /// As SVG that needs no script.
  func elements(of picture: [Int]) -> String {
    picture.map {
      let prop = props.values[$0]
      return kit.element(ofShape: prop.shape, at: Point(Double(prop.x), Double(prop.y)))
    }.joined()
  }

  var json: JSON {
    .array(props.values.map { JSON([$0.shape, $0.x, $0.y] + ($0.identity.map { [Int($0.number)] } ?? [])) })
  }
}

extension Viewpoint {
  /// By beat, where a piece goes before it is blown up. No picture shows it there.
  var blasts: JSON {
    var members: [JSON.KeyedValue] = []
    for (index, beat) in light.storyboard.beats.enumerated() {
      for case .moved(let id, _, let square) in beat.changes where beat.lineup[square]?.id != id {
        let place = light.item(of: Piece(.white, .pawn), on: square).bounds
        members.append(
          JSON.KeyedValue(
            String(index), ["identity": JSON(id.rawValue), "x": JSON(place.x), "y": JSON(place.y)]))
      }
    }
    return .object(members)
  }
}

import Animator
import Drawing

/// One kind of thing in a picture. Adding one takes a file in `Layers` and an entry in `all`.
package struct Layer: Sendable {
  /// When a layer has to be drawn again.
  enum Refresh {
    case never, atEnding, eachBeat, eachFrame
    /// At each beat, and again when its pieces come to rest.
    case eachPhase
  }

  /// When a layer is on although nobody asked for it.
  enum Default {
    case on
    case off
    case when(@Sendable (Storyboard, Look) -> Bool)
  }

  /// What `--show` and `--hide` call it; nil if it cannot be switched.
  package var name: String?
  package var summary: String = ""
  var isOn: Default = .on
  /// The panel that it needs; nil for what lies on the board.
  var panel: Panel?
  /// Whether a storyboard has anything for it. There are no empty panels.
  var hasContent: @Sendable (Storyboard) -> Bool = { _ in true }
  var refresh: Refresh
  var draw: @Sendable (Scene) -> [Item]

  /// From bottom to top.
  package static let all: [Layer] = [
    .backdrop, .squares, .lastMove, .selection, .check, .custom(.belowPieces), .coordinates, .variationFrame,
    .restingPieces, .legalMoves, .movingPieces,
    .crosses, .marks, .arrows, .custom(.abovePieces), .badges, .turn,
    .event, .opening, .barMarkers, .players, .ratings, .clocks, .material, .pockets, .result, .evaluation,
    .graph, .moveList,
    .comments, .status, .caption, .titleCard,
  ]

  /// The layers that can be switched, each name once.
  package static let switchable: [Layer] = all.filter { !$0.summary.isEmpty }

  /// Whether showing this layer adds a panel.
  package var needsPanel: Bool { panel != nil }

  func isActive(for storyboard: Storyboard, look: Look) -> Bool {
    guard !(look.isBare && needsPanel) else { return false }
    let byDefault =
      switch isOn {
      case .on: true
      case .off: false
      case .when(let condition): condition(storyboard, look)
      }
    return (name.flatMap { look.switches[$0] } ?? byDefault) && hasContent(storyboard)
  }
}

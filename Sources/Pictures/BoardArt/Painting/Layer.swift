import Drawing
import Storyboards

/// The name of a layer that can be shown or hidden.
public struct LayerID: Hashable, Sendable, CaseIterable, CustomStringConvertible {
  /// As the options "show" and "hide" take it.
  public let description: String
  package let summary: String

  init(_ name: String, _ summary: String) {
    description = name
    self.summary = summary
  }

  /// From bottom to top.
  public static let allCases: [LayerID] = {
    let ids = Layer.all.compactMap(\.id)
    // An id that has several layers counts where its last is.
    return ids.enumerated().filter { !ids[($0.offset + 1)...].contains($0.element) }.map(\.element) + [
      .titleCard
    ]
  }()

  /// Ids are the same if their names are.
  public static func == (one: LayerID, other: LayerID) -> Bool { one.description == other.description }
  /// Hashes the name.
  public func hash(into hasher: inout Hasher) { hasher.combine(description) }

  /// Whether showing it adds a panel that a bare board cannot have.
  package var needsPanel: Bool {
    Layer.all.contains { $0.id == self && $0.panel != nil && !$0.staysOnBareBoard }
  }
}

/// One kind of thing in a picture. Adding one takes a file in `Layers` and an entry in `all`.
final class Layer: Sendable {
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
    /// Where the board has come out at least this many pixels wide. Not for a layer with a panel.
    case onBoards(from: Int)
  }

  /// Nil if it cannot be switched.
  let id: LayerID?
  private let isOn: Default
  /// The panel that it needs; nil for what lies on the board.
  let panel: Panel?
  fileprivate let staysOnBareBoard: Bool
  /// Whether a storyboard has anything for it. There are no empty panels.
  let hasContent: @Sendable (Storyboard) -> Bool
  let refresh: Refresh
  let draw: @Sendable (LayerContext) -> [Item]

  init(
    id: LayerID? = nil, isOn: Default = .on, panel: Panel? = nil, staysOnBareBoard: Bool = false,
    hasContent: @escaping @Sendable (Storyboard) -> Bool = { _ in true }, refresh: Refresh,
    draw: @escaping @Sendable (LayerContext) -> [Item]
  ) {
    self.id = id
    self.isOn = isOn
    self.panel = panel
    self.staysOnBareBoard = staysOnBareBoard
    self.hasContent = hasContent
    self.refresh = refresh
    self.draw = draw
  }

  /// From bottom to top.
  static let all: [Layer] = [
    .backdrop, .plates, .border, .squares, .heat, .lastMove, .fills, .selection, .check,
    .custom(.belowPieces),
    .variationFrame, .outlines, .coordinates, .coordinatesOnFills, .watermark, .restingPieces, .legalMoves,
    .values,
    .stars, .lastMoveArrow, .movingPieces, .turn, .marks, .arrows, .betterMove, .custom(.abovePieces),
    .badges,
    .event, .opening, .barMarkers, .players, .ratings, .clocks, .material, .pockets, .checkCount, .result,
    .evaluation, .legend, .ownCaption, .graph, .moveList, .comments, .status, .caption, .card, .hook,
    .narration,
    .logo, .countdown,
  ]

  func isActive(for storyboard: Storyboard, look: Look) -> Bool {
    guard !look.isBare || panel == nil || staysOnBareBoard else { return false }
    let byDefault =
      switch isOn {
      case .on, .onBoards: true
      case .off: false
      case .when(let condition): condition(storyboard, look)
      }
    // Most layers have nothing to show in most pictures, and that is known sooner than what the user chose.
    var choice: Bool? { id.flatMap { look.layers[$0] } }
    return byDefault ? hasContent(storyboard) && choice != false : choice == true && hasContent(storyboard)
  }

  /// Whether an active layer stays once the board's size is known.
  func suits(_ board: BoardGeometry, look: Look) -> Bool {
    guard case .onBoards(let least) = isOn else { return true }
    return id.flatMap { look.layers[$0] } ?? (board.bounds.width >= least || look.layers[.border] == true)
  }
}

import Drawing

/// Everything that decides how a storyboard is drawn.
package struct Look: Sendable {
  package var theme: Theme = .brown
  package var pieces: PieceSet = .staunton
  package var panelStyle: PanelStyle?
  /// The board's edge in pixels. Without it, the board is 720 or as large as a canvas allows.
  package var size: Int?
  /// The whole image, if its size is given.
  package var canvas: Rect?
  /// No panels.
  package var isBare: Bool = false
  /// Layers that were shown or hidden by name.
  package var switches: [String: Bool] = [:]
  package var customLayers: [CustomLayer] = []
  package var isEvaluationBarHorizontal: Bool = false
  /// Nil leaves it to the layout.
  package var isMoveListStrip: Bool?

  package init() {}

  package static let defaultSize: Int = 720

  package var panels: PanelStyle { panelStyle ?? theme.panels }

  /// Whether even one position needs the evaluations of the whole game.
  package var showsGraph: Bool { !isBare && (switches["graph"] ?? hasRoomToFill) }

  /// Whether a layer that needs a panel was shown by name.
  package var asksForPanel: Bool {
    Layer.all.contains { $0.needsPanel && $0.name.flatMap { switches[$0] } == true }
  }

  /// Whether a canvas is so far from square that the board alone would leave it looking padded.
  var hasRoomToFill: Bool {
    canvas.map { max($0.width, $0.height) * 10 >= min($0.width, $0.height) * 13 } ?? false
  }
}

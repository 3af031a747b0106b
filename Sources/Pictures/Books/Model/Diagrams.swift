import ChessCore
import PGNKit

/// Where a book has its diagrams. A game that starts from a set position always opens with one.
public enum Diagrams: Hashable, Sendable {
  /// As `marked` if the game has a mark. Otherwise where arrows are explained, at turning points and at the end.
  case auto
  /// Where the annotator put `[#]`, `$201` or `$220`.
  case marked
  /// At each comment.
  case comments
  /// After every so many full moves of the main line, from 1 to 1000.
  case every(Int)

  /// Where a move stands in its line.
  struct Place {
    let isMainLine: Bool
    /// The plies since the line's last diagram or its start, this one included.
    let pliesSince: Int
    let pliesLeft: Int
    let next: Node?
  }

  func resolved(for game: Game) -> Diagrams { self == .auto && game.mainLine.hasDiagramMark ? .marked : self }

  /// Whether what is said of a position calls for its diagram, wherever it stands.
  func isAsked(by annotation: Annotation) -> Bool {
    switch self {
    case .auto: annotation.comment != nil && annotation.hasDrawing
    case .marked: annotation.asksForDiagram
    case .comments: annotation.comment != nil
    case .every: false
    }
  }

  func follows(_ node: Node, at place: Place) -> Bool {
    if isAsked(by: node.annotation) { return true }
    switch self {
    case .marked, .comments: return false
    case .auto:
      let isNextShown = place.next.map { isAsked(by: $0.annotation) } ?? false
      return !isNextShown && place.pliesSince >= Self.distance(before: node, at: place)
    case .every(let moves):
      let position = node.ply.after.position
      return place.isMainLine && position.turn == .white
        && (position.setup.moveNumber - 1) % max(moves, 1) == 0
    }
  }

  /// The plies that must have passed since the last diagram: the more there is to see, the fewer.
  private static func distance(before node: Node, at place: Place) -> Int {
    if node.annotation.hasDrawing { return place.isMainLine ? 6 : 12 }
    guard let next = place.next else { return place.isMainLine ? 5 : .max }
    // A choice is shown before it is made, so that the diagram serves its side lines too.
    if place.isMainLine, next.annotation.nags.contains(where: \.judgesMove) { return 8 }
    let alternatives = next.variations.reduce(0) { $0 + $1.nodes.count }
    if place.isMainLine, alternatives > 0 { return alternatives >= 20 ? 6 : 10 }
    if alternatives > 2 { return 16 }
    guard node.variations.isEmpty, place.pliesLeft >= 6 else { return .max }
    if place.isMainLine, node.annotation.comment != nil { return 14 }
    return place.pliesLeft < 12 ? .max : place.isMainLine ? 30 : 36
  }
}

extension Annotation {
  fileprivate var asksForDiagram: Bool {
    // $221 is ChessPad's diagram from Black's side.
    hasDiagramMark || nags.contains { [201, 220, 221].contains($0.rawValue) }
  }

  /// An engine's suggestions, which every position has, do not count, nor does the better move for an inaccuracy.
  fileprivate var hasDrawing: Bool {
    markings.contains { ![.primary, .secondary, .tertiary].contains($0.style) }
      || review?.better != nil && review?.mark != .inaccuracy
  }
}

extension Line {
  fileprivate var hasDiagramMark: Bool {
    introduction.asksForDiagram
      || nodes.contains { $0.annotation.asksForDiagram || $0.variations.contains(where: \.hasDiagramMark) }
  }
}

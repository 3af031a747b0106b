/// Keeps the props of the last few looks. Not thread-safe.
package final class PropShelf {
  private var kept: [(theme: Theme, props: Props)] = []

  package init() {}

  func props(for look: Look, board: BoardGeometry) -> Props {
    if let match = kept.first(where: {
      $0.props.board == board && $0.props.pieceSet == look.pieces && $0.theme == look.theme
    }) {
      return match.props
    }
    let props = Props(theme: look.theme, pieceSet: look.pieces, board: board)
    kept = [(look.theme, props)] + kept.prefix(7)
    return props
  }
}

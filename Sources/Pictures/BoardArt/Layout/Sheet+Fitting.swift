import Drawing

/// What follows from a sheet's boards, once they are known.
extension Sheet {
  /// The shape that a picture without a canvas comes near, and the room that its boards share.
  private static let usualCanvas: Look.Size = Look.Size(width: 1600, height: 1200)
  private static let usualBoardSizes: ClosedRange<Int> = 256...Look.defaultSize

  /// Nil if its canvas has no room for so many.
  package func fitted(toBoards count: Int, captionLines: Int = 1, hasHeading: Bool = true) -> Sheet? {
    guard isAuto else { return trimmed(toCaptionLines: captionLines) }
    let count = max(min(count, capacity), 1)
    func sheet(_ grid: Lattice, in look: Look?) -> Sheet? {
      let (columns, rows, hasComments) = (grid.columns, grid.rows, !commentSize.isEmpty)
      guard let look else {
        return paper.map {
          Sheet(columns: columns, rows: rows, paper: $0, logo: logo, hasComments: hasComments)
        }
      }
      return Sheet(
        columns: columns, rows: rows, look: look, hasHeading: hasHeading, hasComments: hasComments,
        captionLines: captionLines)
    }
    var free = look
    free?.size = nil
    free?.canvas = look?.canvas ?? Self.usualCanvas
    guard
      let (grid, edge) = Lattice.best(for: count, edge: { sheet($0, in: free).map { Double($0.boardSize) } })
    else { return nil }
    var chosen = look
    if look?.canvas == nil, look?.size == nil {
      chosen?.size = min(
        max(Int(edge) / 8 * 8, Self.usualBoardSizes.lowerBound), Self.usualBoardSizes.upperBound)
    }
    return sheet(grid, in: chosen)?.auto(upTo: count)
  }
}

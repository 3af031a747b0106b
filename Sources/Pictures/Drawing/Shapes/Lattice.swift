/// Cells in columns and rows.
package struct Lattice: Hashable, Sendable {
  /// A grid with fewer empty cells is worth so much of their size.
  private static let tolerance: Double = 0.96

  package let columns: Int
  package let rows: Int

  package init(columns: Int, rows: Int) {
    self.columns = columns
    self.rows = rows
  }

  /// The one in which so many squares are largest, unless one with nearly as large ones has fewer empty cells.
  /// - Parameter edge: That of a grid's squares; nil if they have no room.
  package static func best(for count: Int, edge: (Lattice) -> Double?) -> (grid: Lattice, edge: Double)? {
    let fits = stride(from: 1, through: count, by: 1).compactMap {
      columns -> (grid: Lattice, edge: Double)? in
      let grid = Lattice(columns: columns, rows: (count + columns - 1) / columns)
      return (columns - 1) * grid.rows >= count ? nil : edge(grid).map { (grid, $0) }
    }
    guard let largest = fits.map(\.edge).max() else { return nil }
    return fits.filter { $0.edge >= min(largest * tolerance, largest) }.min {
      ($0.grid.columns * $0.grid.rows, $1.edge) < ($1.grid.columns * $1.grid.rows, $0.edge)
    }
  }
}

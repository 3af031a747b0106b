/// A number for each square, or for some of them.
public struct HeatMap: Hashable, Sendable {
  private var values: [Double?] = Array(repeating: nil, count: 64)

  /// No square has a value.
  public init() {}

  /// A square's value. One that is not finite counts as none.
  public subscript(square: Square) -> Double? {
    get { values[square.index] }
    set { values[square.index] = newValue.flatMap { $0.isFinite ? $0 : nil } }
  }

  /// From the lowest value to the highest; nil if there is none.
  public var range: ClosedRange<Double>? {
    let known = values.compactMap(\.self)
    return known.min().flatMap { low in known.max().map { low...$0 } }
  }

  /// The squares that have a value.
  package var squares: [Square] { Square.allCases.filter { self[$0] != nil } }
}

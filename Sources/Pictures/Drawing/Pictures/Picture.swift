/// One whole image as layers of items, from bottom to top. Together they cover every pixel opaquely,
/// unless it says otherwise.
package struct Picture: Sendable {
  package let width: Int
  package let height: Int
  package var layers: [[Item]]
  /// Whether some pixels may be uncovered, or covered only in part.
  package var isTransparent: Bool = false
  /// The rows, from the top, at which a change to it is likely to begin or end. They only save an encoder work.
  package var seams: [Int] = []

  package init(width: Int, height: Int, layers: [[Item]]) {
    self.width = width
    self.height = height
    self.layers = layers
  }

  package var bounds: Rect { Rect(width: width, height: height) }

  /// Visits the items that an earlier picture lacks, and of a plain colour that has grown the new parts.
  package func visitAdditions(since old: Picture?, _ visit: (Item) -> Void) {
    let before = old?.layers ?? []
    for index in layers.indices
    where index >= before.count || !layers[index].sharesStorage(with: before[index]) {
      let layer = layers[index]
      layer.visitDifferences(from: index < before.count ? before[index] : []) { item, isNew, part in
        guard isNew else { return }
        guard let part, let color = layer[item].art.solid else { return visit(layer[item]) }
        visit(Item(color, in: part))
      }
    }
  }
}

extension [Item] {
  /// True of a layer that was not drawn again. Unlike `==`, this retains nothing.
  @inline(__always) func sharesStorage(with other: [Item]) -> Bool {
    withUnsafeBufferPointer { $0.baseAddress } == other.withUnsafeBufferPointer { $0.baseAddress }
  }

  /// Visits the items that only one of two layers has, by their indices there, and of a plain colour that changed its
  /// size the parts. Wherever none of them lies, the two look the same, so no layer has to report its own damage.
  func visitDifferences(from before: [Item], _ visit: (_ item: Int, _ isNew: Bool, _ part: Rect?) -> Void) {
    // Matching in order also catches items that only changed places in the stack.
    var next = 0
    for item in indices {
      let bounds = self[item].bounds
      let match = (next..<before.count).first {
        before[$0] == self[item] || self[item].isResized(from: before[$0])
      }
      guard let match else {
        visit(item, true, nil)
        continue
      }
      for gone in next..<match { visit(gone, false, nil) }
      next = match + 1
      guard bounds != before[match].bounds else { continue }
      bounds.visitParts(outside: before[match].bounds) { visit(item, true, $0) }
      before[match].bounds.visitParts(outside: bounds) { visit(match, false, $0) }
    }
    for gone in next..<before.count { visit(gone, false, nil) }
  }
}

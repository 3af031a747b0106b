/// An art at a place.
package struct Item: Equatable, Sendable {
  package let bounds: Rect
  /// From 0 to 255.
  package let alpha: UInt8
  package let art: Art

  package init(_ art: Art, x: Int, y: Int, opacity: Double = 1) {
    self.art = art
    bounds = Rect(x: x, y: y, width: art.width, height: art.height)
    alpha = UInt8(min(max(opacity, 0), 1) * 255 + 0.5)
  }

  /// - Parameter commands: Measured from the top left corner of `bounds`, and cut off at its edges.
  package init(in bounds: Rect, isShared: Bool = false, _ commands: [Command]) {
    self.init(
      Art(width: bounds.width, height: bounds.height, isShared: isShared, commands), x: bounds.x, y: bounds.y)
  }

  package init(_ color: Color, in bounds: Rect) {
    self.init(Art(width: bounds.width, height: bounds.height, solid: color), x: bounds.x, y: bounds.y)
  }
}

extension Item {
  package func offset(x: Int, y: Int) -> Item {
    Item(art, x: bounds.x + x, y: bounds.y + y, opacity: Double(alpha) / 255)
  }
}

/// One whole image as layers of items, from bottom to top. Together they cover every pixel opaquely.
package struct Picture: Sendable {
  package let width: Int
  package let height: Int
  package var layers: [[Item]]

  package init(width: Int, height: Int, layers: [[Item]]) {
    self.width = width
    self.height = height
    self.layers = layers
  }

  package var bounds: Rect { Rect(width: width, height: height) }

  /// Visits the items that only one of two pictures has. Wherever none of them lies, the two look the
  /// same, so no layer has to report its own damage.
  package func visitDifferences(from old: Picture, _ visit: (Item, _ isNew: Bool) throws -> Void) rethrows {
    for index in 0..<max(layers.count, old.layers.count) {
      let (before, after) = (
        index < old.layers.count ? old.layers[index] : [], index < layers.count ? layers[index] : []
      )
      // Layers that were not redrawn share their storage, and compare at once.
      guard before != after else { continue }
      // Matching in order also catches items that only changed places in the stack.
      var next = 0
      for item in after {
        guard let match = before[next...].firstIndex(of: item) else {
          try visit(item, true)
          continue
        }
        for gone in before[next..<match] { try visit(gone, false) }
        next = match + 1
      }
      for gone in before[next...] { try visit(gone, false) }
    }
  }
}

/// A rectangle of a repaint that can be painted in one way: as a colour, as one raster on it, or in full.
package struct Patch {
  package fileprivate(set) var rect: Rect
  /// The plain colours under the first raster, mixed.
  package fileprivate(set) var ground: UInt32 = 0
  /// The first coat that has a raster.
  package fileprivate(set) var coat: Int?
  /// Whether more lies on that raster.
  package fileprivate(set) var isMixed: Bool = false
  /// Whether any coat that can be seen in it is marked.
  package fileprivate(set) var isMarked: Bool = false

  /// The same stack of items somewhere else.
  @inline(__always) fileprivate func at(_ rect: Rect) -> Patch {
    var part = self
    part.rect = rect
    return part
  }
}

extension Repaint {
  /// Cuts a rectangle along the edges of the items in it.
  package func cut(_ rect: Rect, into patches: inout [Patch]) {
    patches.removeAll(keepingCapacity: true)
    patches.append(Patch(rect: rect))
    coats.withUnsafeBufferPointer { coats in
      for coat in coats.indices where coats[coat].ink.intersects(rect) {
        let ink = coats[coat].ink
        let color = coats[coat].color
        let hasRaster = coats[coat].hasRaster
        let isOpaque = color >= 0xFF00_0000
        for index in patches.indices where patches[index].rect.intersects(ink) {
          // A patch that has to be composited anyway gains nothing from another edge.
          let keepsItsMark = patches[index].isMarked || !coats[coat].isMarked
          if patches[index].isMixed, !isOpaque, keepsItsMark { continue }
          var patch = Self.trim(patches[index], to: ink, keepingRestIn: &patches)
          if isOpaque {
            patch = Patch(rect: patch.rect, ground: color)
          } else if patch.coat != nil {
            patch.isMixed = true
          } else if hasRaster {
            patch.coat = coat
          } else {
            patch.ground = Blend.blend(SIMD4(repeating: color), over: SIMD4(repeating: patch.ground))[0]
          }
          patch.isMarked = patch.isMarked || coats[coat].isMarked
          patches[index] = patch
        }
      }
    }
  }

  private static func trim(_ patch: Patch, to ink: Rect, keepingRestIn rest: inout [Patch]) -> Patch {
    patch.rect.visitParts(outside: ink) { rest.append(patch.at($0)) }
    return patch.at(patch.rect.intersection(ink))
  }
}

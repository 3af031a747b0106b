import CLanes
import Drawing

/// Pixels of one palette index, up to an offset in a frame.
typealias IndexStretch = lanes_stretch

/// Works out what a GIF frame has to repaint, as stretches of one palette index. Index 0 is transparent.
///
/// A run is repainted whole if any of its pixels changed: unbroken runs compress better than exact holes.
///
/// Unsafe code: each buffer has the room and the slack that `CLanes.h` asks for.
final class FrameDelta {
  private static let stripPixels: Int = 16384
  private static let slack: Int = 128

  /// The rectangle around the changes; empty if there are none.
  private(set) var bounds: Rect = Rect(width: 0, height: 0)
  /// All the bits that any index has.
  private(set) var indexBits: UInt8 = 0
  /// They fill `bounds` row by row, and neighbours differ.
  private(set) var stretches: UnsafeBufferPointer<IndexStretch> = UnsafeBufferPointer(start: nil, count: 0)

  let picture: Rect
  private let isWide: Bool
  private var painter: IndexPainter
  /// What a viewer shows so far. A pixel's index follows from the scene alone, whatever came before it.
  private let shown: UnsafeMutablePointer<UInt8>
  private var scene: Scene?
  /// The strip in hand, as palette indices.
  private let indices: UnsafeMutablePointer<UInt8>
  private var parts: [lanes_part] = []
  private var chunks: UnsafeMutableBufferPointer<lanes_chunk> = .allocate(capacity: 0)
  private var storage: UnsafeMutableBufferPointer<IndexStretch> = .allocate(capacity: 0)

  /// - Parameter isWide: Whether to use the processor's widest vectors.
  init(_ picture: Rect, painter: IndexPainter, isWide: Bool = lanes_can_be_wide()) {
    self.picture = picture
    self.painter = painter
    self.isWide = isWide
    shown = .allocate(capacity: picture.width * picture.height + Self.slack)
    indices = .allocate(capacity: max(picture.width, Self.stripPixels) + Self.slack)
  }

  deinit {
    shown.deallocate()
    indices.deallocate()
    chunks.deallocate()
    storage.deallocate()
  }

  /// Starts another clip of the same size.
  func restart(with painter: IndexPainter) {
    self.painter = painter
    forgetScene()
  }

  func forgetScene() { scene = nil }

  /// Takes a scene as shown already, or with nil that nothing is.
  func skip(to next: Scene?) {
    guard let next else {
      scene = nil
      return shown.update(repeating: 0, count: picture.width * picture.height)
    }
    let (shown, stride) = (shown, picture.width)
    var repaint = next.repaint(after: scene)
    paint(&repaint) { parts, top, height in
      for part in parts {
        for y in 0..<height {
          (shown + (top + y) * stride + part.x).update(from: part.indices + y * part.width, count: part.width)
        }
      }
    }
    scene = next
  }

  /// - Parameter next: Of the size that this was made for.
  func show(_ next: Scene) {
    var repaint = next.repaint(after: scene)
    scene = next
    Self.reserve(repaint.region.rects.reduce(1) { $0 + ($1.width + 63) / 64 * $1.height }, in: &chunks)
    var changes = lanes_changes(
      shown: shown, stride: picture.width, chunks: chunks.baseAddress, chunkCount: 0, runCount: 0, left: .max,
      right: 0, isWide: isWide)
    paint(&repaint) { parts, top, height in lanes_find_changes(&changes, parts, parts.count, top, height) }
    guard changes.runCount > 0 else {
      bounds = Rect(width: 0, height: 0)
      stretches = UnsafeBufferPointer(start: nil, count: 0)
      return
    }
    let (top, bottom) = (Int(chunks[0].y), Int(chunks[changes.chunkCount - 1].y) + 1)
    bounds = Rect(x: changes.left, y: top, width: changes.right - changes.left, height: bottom - top)
    Self.reserve(2 * changes.runCount + 1, in: &storage)
    var bits: UInt8 = 0
    let count = lanes_list_stretches(&changes, top, storage.baseAddress, &bits)
    stretches = UnsafeBufferPointer(rebasing: storage[..<count])
    indexBits = bits
  }

  /// Paints a strip at a time, which is for the caller to bring into `shown`.
  private func paint(_ repaint: inout Repaint, _ take: ([lanes_part], _ top: Int, _ height: Int) -> Void) {
    let (painter, indices) = (painter, indices)
    painter.mark(&repaint)
    let repaint = repaint
    var parts = exchange(&parts, with: [])
    repaint.region.visitStrips(pixels: Self.stripPixels) { band, rows in
      // All rows are painted before any is read back: a load right after overlapping stores would stall.
      parts.removeAll(keepingCapacity: true)
      var start = indices
      for part in band {
        let rect = Rect(x: part.x, y: rows.lowerBound, width: part.width, height: rows.count)
        painter.paint(rect, of: repaint, into: start)
        parts.append(lanes_part(indices: start, x: rect.x, width: rect.width))
        start += rect.width * rect.height
      }
      take(parts, rows.lowerBound, rows.count)
    }
    self.parts = parts
  }

  /// What was in the buffer may be lost.
  private static func reserve<Element>(_ count: Int, in buffer: inout UnsafeMutableBufferPointer<Element>) {
    guard count > buffer.count else { return }
    buffer.deallocate()
    buffer = .allocate(capacity: count + count / 2)
  }
}

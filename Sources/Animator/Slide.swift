import ChessCore

/// A transaction at its place in time.
package struct Slide: Sendable {
  /// The pieces in flight at one instant.
  package struct Flight: Sendable {
    package let progress: Double
    /// From bottom to top.
    package let sprites: [Sprite]
    package let resting: Bitboard
    /// Whether the top sprite is carried by hand.
    package let isDrag: Bool
  }

  /// In seconds.
  package let start: Double
  package let length: Double
  private let transaction: Transaction
  private let isDrag: Bool

  /// - Parameters:
  ///   - dragTime: Seconds for which the piece is carried by hand, instead of sliding on the spring.
  ///   - tolerance: In squares. A slide ends once its pieces stay that near.
  package init(_ transaction: Transaction, start: Double, dragTime: Double?, tolerance: Double) {
    self.transaction = transaction
    self.start = start
    length = dragTime ?? transaction.settlingTime(tolerance: tolerance)
    isDrag = dragTime != nil
  }

  /// Nil once the pieces rest.
  package func flight(at time: Double) -> Flight? {
    let elapsed = max(time - start, 0)
    guard elapsed < length else { return nil }
    let progress = progress(at: time)
    let sprites =
      isDrag ? transaction.sprites(progress: progress, hasArrived: false) : transaction.sprites(at: elapsed)
    return Flight(progress: progress, sprites: sprites, resting: transaction.resting, isDrag: isDrag)
  }

  /// The share of the way that is covered.
  package func progress(at time: Double) -> Double {
    let elapsed = max(time - start, 0)
    guard elapsed < length else { return 1 }
    guard isDrag else { return transaction.easing.progress(at: elapsed, duration: transaction.duration) }
    // A hand starts and stops gently.
    let share = elapsed / length
    return share * share * (3 - 2 * share)
  }
}

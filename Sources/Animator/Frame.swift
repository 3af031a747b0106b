import ChessCore

/// One image of an animation, before it has any pixels.
package struct Frame: Sendable {
  /// The pieces in flight.
  package struct Motion: Sendable {
    /// The beat that they are leaving.
    package let origin: Int
    package let progress: Double
    /// From bottom to top.
    package let sprites: [Sprite]
    package let resting: Bitboard
    /// Whether the top sprite is carried by hand.
    package let isDrag: Bool
  }

  /// An index into the storyboard's beats.
  package let beat: Int
  /// Nil at rest.
  package let motion: Motion?

  package init(beat: Int, motion: Motion? = nil) {
    self.beat = beat
    self.motion = motion
  }
}

import Drawing
import Threads

/// Passes the scenes of one job from the thread that makes them to those that compress them.
package final class Handover<Input: Sendable, Output: Sendable> {
  /// The most bytes of new art that the scenes of one item may wait with.
  private static var mostWaitingBytes: Int { 32 << 20 }

  private let pipeline: Pipeline<Input, Output>
  private let compositor: Compositor
  private var madeBytes: Int

  fileprivate init(to pipeline: Pipeline<Input, Output>, from compositor: Compositor) {
    self.pipeline = pipeline
    self.compositor = compositor
    madeBytes = compositor.madeBytes
  }

  /// Whether the scenes since the last item hold so much art that they must be given now. They then wait in no
  /// queue, but are compressed on this thread.
  package var isOverdue: Bool { compositor.madeBytes - madeBytes > Self.mostWaitingBytes }

  /// - Parameter staysHere: Whether it goes on with an item that was overdue.
  package func give(_ item: Input, isLast: Bool = false, staysHere: Bool = false) throws {
    try staysHere || isOverdue ? pipeline.work(on: item) : pipeline.add(item, isLast: isLast)
    madeBytes = compositor.madeBytes
  }
}

extension EncoderContext {
  /// The threads of one job hold a few pictures each, so large pictures get fewer.
  private static let mostPixelsInWork: Int = 32 << 20

  /// Has items worked on by this thread and by others, each with a workspace, and delivers the results in order.
  /// - Parameter bounds: Of the pictures.
  package func spread<Input, Output>(
    over bounds: Rect, makeWorker: @escaping @Sendable (Workspace) -> (Input) throws -> Output,
    deliver: (Output) throws -> Void, feed: (Handover<Input, Output>) throws -> Void
  ) throws {
    try Pipeline.run(
      jobs: min(jobs, max(Self.mostPixelsInWork / max(bounds.width * bounds.height, 1), 2)),
      checkpoint: { try self.checkpoint(0) }, own: makeWorker(workspace),
      makeWorker: { checkpoint in makeWorker(Workspace { _ in try checkpoint() }) }, deliver: deliver,
      feed: { try feed(Handover(to: $0, from: compositor)) })
  }
}

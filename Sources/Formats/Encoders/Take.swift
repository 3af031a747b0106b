import Drawing

/// Frames that follow one another, and are compressed on one thread. A clip is cut into takes by its frames alone,
/// so its bytes do not depend on the threads. A take with very much new art comes in parts, all on one thread.
struct Take: Sendable {
  struct Frame: Sendable {
    let scene: Scene
    /// In the schedule's own unit.
    let length: Int
    /// How much of the clip comes before it.
    let share: Double
  }

  /// Where a take ends.
  enum Cut {
    case pictures(Int)
    /// A picture that lasts beyond it goes on in the next take.
    case length(Int)
  }

  /// What is shown before it; nil at the clip's start.
  let before: Scene?
  fileprivate var frames: [Frame] = []

  /// Makes something of each frame, which comes with the scene before it.
  func map<Output>(in workspace: Workspace, _ compress: (Frame, _ before: Scene?) throws -> Output) throws
    -> [Output]
  {
    try frames.indices.map { index in
      try workspace.checkpoint(frames[index].share)
      return try compress(frames[index], index == 0 ? before : frames[index - 1].scene)
    }
  }
}

extension EncoderContext {
  /// Paints a clip's frames in order, and has them compressed on all cores.
  func compress<Output: Sendable>(
    _ schedule: some FrameSchedule, cut: Take.Cut,
    makeWorker: @escaping @Sendable (Workspace) -> (Take) throws -> [Output], deliver: (Output) throws -> Void
  ) throws {
    try spread(over: schedule.clip.bounds, makeWorker: makeWorker) {
      try $0.forEach(deliver)
    } feed: { handover in
      var take = Take(before: nil)
      var (used, isInParts) = (0, false)
      func handOver(isLast: Bool = false) throws {
        try handover.give(take, isLast: isLast, staysHere: isInParts)
        take = Take(before: take.frames.last?.scene ?? take.before)
      }
      try visitScenes(of: schedule) { scene, length, share in
        var left = length
        repeat {
          let (room, weight) =
            switch cut {
            case .pictures(let count): (count, 1)
            case .length(let length): (length, left)
            }
          if used == room {
            try handOver()
            (used, isInParts) = (0, false)
          }
          let excess = max(used + weight - room, 0)
          take.frames.append(Take.Frame(scene: scene, length: left - excess, share: share))
          used += weight - excess
          left = excess
        } while left > 0
        guard handover.isOverdue else { return }
        isInParts = true
        try handOver()
      }
      try handOver(isLast: true)
    }
  }

  /// The same for frames that need nothing but the scene before them.
  func compress<Output: Sendable>(
    _ schedule: some FrameSchedule, picturesPerTake: Int, deliver: (Output) throws -> Void,
    with code: @escaping @Sendable (Take.Frame, _ before: Scene?) throws -> Output
  ) throws {
    try compress(
      schedule, cut: .pictures(picturesPerTake),
      makeWorker: { workspace in { try $0.map(in: workspace, code) } },
      deliver: deliver)
  }

  /// Visits each distinct frame with its length, and with the share of the clip that comes before it.
  func visitScenes(of schedule: some FrameSchedule, _ body: (Scene, Int, _ share: Double) throws -> Void)
    throws
  {
    let clip = schedule.clip
    let segments = Double(clip.segments.count)
    try schedule.visit { moment, length in
      try body(scene(of: clip, at: moment), length, Double(moment.segment) / segments)
    }
  }
}

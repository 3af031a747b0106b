/// An engine failed.
public struct EngineError: Error, Hashable, Sendable, CustomStringConvertible {
  /// The engine's path.
  public let engine: String
  /// What it did or did not do.
  public let reason: String

  /// "the engine PATH exited with status 3".
  public var description: String { "the engine \(engine) \(reason)" }
}

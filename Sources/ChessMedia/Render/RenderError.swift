/// The settings cannot be met for this game: a move that it lacks, a size that cannot be reached.
public struct RenderError: Error, Hashable, Sendable, CustomStringConvertible {
  /// What is wrong.
  public let description: String

  package init(_ description: String) { self.description = description }
}

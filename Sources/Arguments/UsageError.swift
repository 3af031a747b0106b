/// An option was unknown, or its value made no sense.
public struct UsageError: Error, Hashable, Sendable, CustomStringConvertible {
  /// What is wrong, naming the option.
  public let description: String

  package init(_ description: String) { self.description = description }
}

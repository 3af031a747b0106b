/// Something could not be drawn.
public struct DrawingError: Error, Hashable, Sendable, CustomStringConvertible {
  /// What went wrong, starting with the file at fault if there is one.
  public let description: String

  package init(_ description: String) { self.description = description }
}

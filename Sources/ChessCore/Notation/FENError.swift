/// Why a text is not a FEN.
public struct FENError: Error, Hashable, Sendable, CustomStringConvertible {
  /// What is wrong, quoting the offending part.
  public let description: String
}

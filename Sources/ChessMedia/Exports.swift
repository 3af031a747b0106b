// `import ChessMedia` is all that a program needs.
@_exported import Animator
@_exported import Arguments
@_exported import BoardArt
@_exported import ChessCore
@_exported import Drawing
@_exported import Encoders
@_exported import PGNKit

/// The version of the package and the command.
public let pgn2gifVersion: String = "1.0.0"

/// The settings cannot be met for this game: a move that it lacks, a size that cannot be reached.
public struct RenderError: Error, Hashable, Sendable, CustomStringConvertible {
  /// What is wrong.
  public let description: String

  package init(_ description: String) { self.description = description }
}

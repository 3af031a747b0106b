/// The version of the package and the command.
public let pgn2gifVersion: String = "1.0.0"

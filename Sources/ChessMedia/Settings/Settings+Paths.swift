import Streams

extension Settings {
  /// Sets an option for a user who may name files: a theme or a piece set can then be a path.
  /// - Parameter folder: What relative paths start from.
  package mutating func set(_ option: String, to value: String, findingFilesIn folder: String) throws {
    let path = FilePath.join(folder, value)
    func isPath(ratherThan builtIn: [String]) -> Bool {
      !builtIn.contains(value)
        && (value.contains("/") || value.contains(".") || !value.isEmpty && FilePath.exists(path))
    }
    if option == "theme", isPath(ratherThan: Theme.all.map(\.name)) {
      theme = try Theme(contentsOfFile: path)
    } else if option == "pieces", isPath(ratherThan: PieceSet.all.map(\.name)) {
      pieces = try PieceSet(contentsOfFolder: path)
    } else {
      try set(option, to: value)
    }
  }
}

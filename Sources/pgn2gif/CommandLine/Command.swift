import ChessMedia

/// A subcommand. Help, completions and the manual page are made from `all`.
struct Command: Sendable {
  let name: String
  /// What follows the name in the usage line.
  let operands: String
  let summary: String
  /// Commands, each with what it does.
  var examples: [(String, String)] = []
  var groups: [OptionGroup<Invocation>] = []
  /// Operands to offer for completion, in place of files.
  var choices: [String] = []
  /// Sets what this command's options start from.
  var prepare: @Sendable (inout Invocation) -> Void = { _ in }
  let run: @Sendable (Invocation) throws -> Void

  static let all: [Command] = [
    .game, .position, .thumbnails, .info, .match, .scenario, .serve, .list, .completions, .manual,
  ]

  /// Groups of the same title are shown as one.
  var sections: [(title: String, specs: [OptionSpec])] {
    (groups + [Invocation.generalOptions]).reduce(into: []) { sections, group in
      if let index = sections.firstIndex(where: { $0.title == group.title }) {
        sections[index].specs += group.options.map(\.spec)
      } else {
        sections.append((group.title, group.options.map(\.spec)))
      }
    }
  }

  var specs: [OptionSpec] { sections.flatMap(\.specs) }

  /// An option that another command has is no spelling mistake, and gets a better hint.
  func sort(_ words: [String]) throws -> CommandLineWords {
    let specs = specs
    do {
      return try CommandLineWords(words, specs: specs)
    } catch {
      let everyOption = try? CommandLineWords(words, specs: specs + Self.all.flatMap(\.specs))
      let stray = everyOption?.assignments.first { given in !specs.contains { $0.name == given.name } }
      guard let stray else { throw Hints.error(forOptionIn: words, among: specs) ?? error }
      let owners = Self.all.filter { $0.specs.contains { $0.name == stray.name } }.map {
        "\"pgn2gif \($0.name)\""
      }
      throw UsageError(
        "--\(stray.name) is an option of \(owners.joined(separator: " and ")), not of \"pgn2gif \(name)\"")
    }
  }
}

extension Settings {
  /// The one table behind the command line, its help and completions, scenario keys and query parameters.
  package static let groups: [OptionGroup<Settings>] = [
    outputOptions, contentOptions, lookOptions, timeOptions,
  ]

  static let options: [Option<Settings>] = (groups + [stillOptions]).flatMap(\.options)
}

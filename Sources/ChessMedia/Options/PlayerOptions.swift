extension SettingOption {
  /// What only makes sense for the HTML player.
  static let fragment: SettingOption = .flag(
    "fragment", \.output.isFragment,
    help: "leave out <html> and <head>, to paste a player into a web page or a Markdown file",
    effect: Effect { $0.has(.steps) })
}

extension Effect {
  /// For what sets the pace of moves, which a player has too.
  static let onPace: Effect = Effect { $0.hasAny(of: [.moves, .steps]) }

  /// For what chooses a still's position, or the one that a player opens with.
  static let onOnePosition: Effect = Effect {
    !$0.hasAny(of: [.moves, .prose]) && !$0.has([.steps, .gathers])
  }
  .unless(forSubject: { request, subject, _ in
    request.product.has(.steps) && subject.puzzle != nil
      ? "in a player of a puzzle, which opens with its task" : nil
  })
}

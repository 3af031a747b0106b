/// What the options of one job say. Every way in reads them with this one initialiser.
package struct Choices: Sendable {
  /// Without its sources.
  package var batch: Batch
  package var input: InputOptions = InputOptions()
  package var engines: EngineOptions = EngineOptions()
  package var wantsJSON: Bool = false
  package var wantsTree: Bool = false
  package var onlyChecks: Bool = false
  /// As they were given, weakest first.
  package let assignments: [Assignment]

  /// - Parameters:
  ///   - settings: What they start from.
  ///   - pieceSets: All that a request can name. It never has a folder read.
  /// - Throws: `UsageError`, or the fault of a file that an option names.
  package init(
    _ job: Job, _ given: [Assignment], by way: Job.Way, over settings: Settings = Settings(),
    pieceSets: [PieceSet] = PieceSet.all
  ) throws {
    batch = Batch(job.product, of: [])
    batch.settings = settings
    batch.isInMemory = way <= .call
    batch.wantsAltText = way == .call
    assignments = Settings.inOrderOfStrength(given)
    let options = job.groups(for: way).lazy.flatMap(\.options)
    for assignment in assignments {
      if assignment.name == "pieces", way == .request {
        batch.settings.look.pieces =
          try pieceSets.first { $0.name == assignment.text }
          ?? Value(assignment.text, of: assignment.name).choice(from: pieceSets) { $0.name.lowercased() }
        batch.settings.named.insert(assignment.name)
        continue
      }
      guard let option = options.first(where: { $0.spec.name == assignment.name }) else {
        throw UsageError.unknownOption(assignment.name, among: options.map(\.spec.name))
      }
      do {
        try option.apply(assignment.text, to: &self)
      } catch let error where way != .command && !(error is UsageError) {
        // A caller tells errors apart by their kind, and this is not the source's.
        throw UsageError("\(option: assignment.name): \(String(describing: error))")
      }
    }
    try input.filter.validate()
    if way == .batchCall { input.filter.choice = input.filter.choice ?? .all }
  }

  /// The batch that they ask for of some sources.
  package func batch(of sources: [Source]) throws -> Batch {
    var batch = batch
    batch.sources = sources
    batch.filter = input.filter
    batch.analysis = try engines.analysis()
    return batch
  }
}

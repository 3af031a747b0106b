import Streams
import Threads

/// Many subjects from sources to files, on all cores: what the commands `game`, `position` and `thumbnails`
/// do. The files do not depend on the number of threads.
public struct Batch: Sendable {
  /// A part of a batch, for a machine of its own.
  public struct Shard: Hashable, Sendable {
    /// From 1 to `count`.
    public var index: Int
    /// The number of shards.
    public var count: Int

    /// Every `count`th item, starting with the `index`th.
    public init(_ index: Int, of count: Int) {
      self.index = index
      self.count = count
    }

    /// - Parameter number: An item's place in the whole batch, from 1.
    func contains(_ number: Int) -> Bool { (number - 1) % count == index - 1 }
  }

  /// `.animation`, `.still`, `.thumbnail` or `.book`. The output and the settings turn these into the others: a
  /// numbered PNG makes frames, every ply makes stills, and a grid or a PDF of thumbnails makes sheets.
  public var product: Product
  /// Read in this order.
  public var sources: [Source]
  /// Which of their subjects to draw.
  public var filter: SubjectFilter = SubjectFilter()
  /// How to draw them. Unless a format is chosen, the output's extension decides it.
  public var settings: Settings = Settings()
  /// A file, a folder that exists or ends in a slash, a name with `%d`, or "-" for standard output; for
  /// thumbnails a folder, `NAME.tar`, `NAME.pdf` or a sheet's file. Nil names each file after its source. In
  /// every path to write, `%%` is a percent sign.
  public var output: String?
  /// Where the descriptions go: a file, a name with `%d`, or a folder with `NAME.txt` for each image.
  public var altTextPath: String?
  /// Where the games of animations or stills go as PGN, with the engine's review.
  public var pgnPath: String?
  /// Where a row for each file goes: `NAME.jsonl`, `NAME.csv`, or "-" for JSON Lines on standard output.
  public var manifestPath: String?
  /// Whether items have their `rows`, also without a manifest.
  package var wantsRows: Bool = false
  /// Where an animation's subtitles go: `NAME.srt` or `NAME.vtt`; for many games a name with `%d`, or a folder.
  public var subtitlesPath: String?
  /// An engine's review, to be made of each subject first.
  public var analysis: Analysis?
  /// The names of the files in a folder: text with `{id}`, `{n}` (the item's number), `{ply}` and tags, such
  /// as `{white}` or `{Round}`.
  public var namePattern: String?
  /// Leaves files that are there already, and so finishes an interrupted run.
  public var skipsExisting: Bool = false
  /// Keeps files apart whose names differ only by case, also on a disk that could tell them apart.
  public var foldsCase: Bool = false
  /// The part of the items to make.
  public var shard: Shard = Shard(1, of: 1)
  /// The most threads that draw.
  public var jobs: Int = Thread.coreCount

  /// Whether the one file is not written, but is the report's bytes.
  package var isInMemory: Bool = false
  /// Whether reports have alt text, also where no file needs it.
  package var wantsAltText: Bool = false
  /// What files are named after, where the source is no file.
  var stem: String?
  /// The scenario that it stands for.
  var scenarioID: String?

  /// Describes a batch. Nothing is read or checked yet.
  public init(_ product: Product, of sources: [Source], output: String? = nil) {
    self.product = product
    self.sources = sources
    self.output = output
  }

  /// Makes every file. A subject or a source that is faulty is a failed item, and the rest go on.
  /// - Parameters:
  ///   - supervisor: Follows the share of the input that is done, and may cancel.
  ///   - onNotice: Gets what the user should be told, each once.
  ///   - onItem: Gets each item in the order of the input. Both are called on the calling thread.
  /// - Throws: `UsageError` before anything is written; later, what would fail every item, such as a full disk.
  @discardableResult public func run(
    supervisor: Supervisor = Supervisor(), onNotice: @escaping (Notice) -> Void = { _ in },
    onItem: @escaping (BatchItem) -> Void = { _ in }
  ) throws -> BatchTally {
    try runner().run(supervisor: supervisor, onNotice: onNotice, onItem: onItem)
  }

  /// Checks all that can be known without reading.
  package func runner() throws -> Runner {
    let plan = try Plan(self)
    var claims = FileClaims()
    let writesFiles = !isInMemory || !plan.sidecars.isEmpty || manifestPath != nil || pgnPath != nil
    if writesFiles { claims.addInputs(plan.inputs) }
    try plan.addOutputs(to: &claims)
    let ledgers = try Ledgers.Paths(
      manifest: manifestPath, pgn: plan.request.product.has(.gathers) ? nil : pgnPath,
      archive: plan.placement.path.archive, claims: &claims)
    let product = plan.request.product
    return Runner(
      noun: plan.request.isOneOfMany || product.isDocument ? product.item : nil,
      destination: Destination(claims: claims, choosesNames: output == nil, resumes: skipsExisting),
      ledgers: ledgers, threads: plan.makesMany ? jobs : nil, notices: plan.notices
    ) { BatchOrders(plan, supervisor: $0, log: $1) }
  }

  /// Makes a batch of one file for a caller that wants all of it or nothing: the first fault is thrown.
  /// - Throws: Also `UnreadableSource`.
  package func report(with renderer: Renderer, supervisor: Supervisor) throws -> Report {
    var notices: [Notice] = []
    let log = BatchLog(isPlural: false, onNotice: { notices.append($0) }) { item in
      if let error = item.failure as? StreamError { throw UnreadableSource(cause: error) }
      if let error = item.failure { throw (error as? ItemFailure)?.cause ?? error }
    }
    guard var report = try runner().run(supervisor: supervisor, log: log, renderer: renderer) else {
      throw RenderError("there is nothing to draw")
    }
    report.notices = notices
    return report
  }

  var needsRows: Bool { wantsRows || manifestPath != nil }

  /// What messages call a subject.
  func label(of subject: Subject) -> String { scenarioID.map { "scenario \($0)" } ?? subject.label }
}

/// Marks an error as the input's. The same kinds of error also come from writing.
package struct UnreadableSource: Error, CustomStringConvertible {
  package let cause: any Error

  package init(cause: any Error) { self.cause = cause }

  package var description: String { "\(cause)" }
}

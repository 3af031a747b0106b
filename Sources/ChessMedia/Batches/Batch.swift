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
  }

  /// `.animation`, `.still` or `.thumbnail`. The output and the settings turn these into the others: a
  /// numbered PNG makes frames, every ply makes stills, and a grid or a PDF of thumbnails makes sheets.
  public var product: Product
  /// Read in this order.
  public var sources: [Source]
  /// Which of their subjects to draw.
  public var filter: SubjectFilter = SubjectFilter()
  /// How to draw them. Unless a format is chosen, the output's extension decides it.
  public var settings: Settings = Settings()
  /// A file, a folder that exists or ends in a slash, a name with `%d`, or "-" for standard output; for
  /// thumbnails a folder, `NAME.tar` or `NAME.pdf`. Nil names each file after its source.
  public var output: String?
  /// Where an animation's or a still's description goes; for many games, a name with `%d`.
  public var altTextPath: String?
  /// Where the games of animations or stills go as PGN, with the engine's review.
  public var pgnPath: String?
  /// An engine's review, to be made of each subject first.
  public var analysis: Analysis?
  /// The names of thumbnails: text with `{id}` and `{n}`, the item's number.
  public var namePattern: String?
  /// Leaves thumbnails that are there already, and so finishes an interrupted run.
  public var skipsExisting: Bool = false
  /// Keeps thumbnails apart whose ids differ only by case, also on a disk that could tell them apart.
  public var foldsCase: Bool = false
  /// The part of the thumbnails to make.
  public var shard: Shard = Shard(1, of: 1)
  /// The most threads that draw.
  public var jobs: Int = Thread.coreCount

  /// What files are named after, where the source is no file.
  package var stem: String?
  /// Whether the log gets a `ManifestRow` for each file of thumbnails.
  package var wantsManifest: Bool = false
  /// The files that were read to set the batch up.
  var claims: FileClaims = FileClaims()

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
    let plan = try plan()
    let log = BatchLog(isPlural: plan.noun != nil, onNotice: onNotice, onItem: onItem)
    try plan.run(supervisor: supervisor, log: log)
    return log.finish()
  }

  /// Checks all that can be known without reading.
  package func plan() throws -> any BatchPlan {
    guard !sources.isEmpty else { throw UsageError("a batch needs a source") }
    var batch = self
    batch.claims.addInputs(sources.compactMap(\.path) + settings.inputPaths)
    if let engine = analysis?.engine, engine.contains("/") { batch.claims.addInputs([engine]) }
    return product == .thumbnail || product == .sheet ? try ThumbnailRun(batch) : try PictureRun(batch)
  }

  /// Tells of those of the batch's own options that are set, and that this kind of batch has no use for.
  func notices(for options: KeyValuePairs<String, Bool>, in place: String) -> [Notice] {
    options.filter(\.value).map { Notice("\(option: $0.key) does nothing in \(place)", option: $0.key) }
  }
}

/// A batch that has been checked.
package protocol BatchPlan {
  /// What it makes many of; nil if it makes one picture.
  var noun: String? { get }

  func run(supervisor: Supervisor, log: BatchLog) throws
}

/// What became of one subject of a batch, or of one sheet.
public struct BatchItem: Sendable {
  /// Its file, the first of its files, or its name in an archive. Nil if it failed.
  public internal(set) var path: String?
  /// Nil if it failed or was skipped, and for a subject that is a part of a worksheet.
  public internal(set) var report: Report?
  /// Why it was not made.
  public internal(set) var failure: (any Error)?
  /// Whether its file was there already.
  public internal(set) var wasSkipped: Bool = false

  var notices: [Notice] = []
  /// Only in a batch that wants a manifest.
  var row: ManifestRow?
  /// Its source and subject, to put before a message.
  var origin: (source: String, label: String)?

  init() {}

  /// A fault that has no line of its own is told with the subject's name.
  init(failure: any Error, source: String, label: String? = nil) {
    guard let error = failure as? RenderError, let label else {
      self.failure = failure
      return
    }
    self.failure = ItemFailure(message: "\(source): \(label): \(error.message)")
  }
}

/// An error that concerns one game or puzzle, and starts with its file.
package struct ItemFailure: WordedError {
  package let message: Message

  package var description: String { message.text(.names) }
}

/// How a batch went.
public struct BatchTally: Hashable, Sendable {
  /// The items that were written.
  public internal(set) var made: Int = 0
  /// Those that were there already.
  public internal(set) var skipped: Int = 0
  /// Those that could not be made.
  public internal(set) var failed: Int = 0
}

/// Passes a batch's items and notices on, counts the items, and tells a notice that repeats only once.
package final class BatchLog {
  private static let mostRemembered: Int = 100

  package private(set) var tally: BatchTally = BatchTally()
  /// Gets a row for each file in the order of the input, if the batch wants a manifest.
  package var onRow: (ManifestRow) -> Void = { _ in }
  private let isPlural: Bool
  private let onNotice: (Notice) -> Void
  private let onItem: (BatchItem) -> Void
  private var told: [(notice: Notice, repeats: Int)] = []

  /// - Parameter isPlural: Whether a notice has to say which item it is about.
  package init(isPlural: Bool, onNotice: @escaping (Notice) -> Void, onItem: @escaping (BatchItem) -> Void) {
    self.isPlural = isPlural
    self.onNotice = onNotice
    self.onItem = onItem
  }

  package func tell(_ notice: Notice) { onNotice(notice) }

  func add(_ item: BatchItem) {
    for notice in item.notices { tell(notice, about: item.origin) }
    if item.failure != nil {
      tally.failed += 1
    } else if item.wasSkipped {
      tally.skipped += 1
    } else {
      tally.made += 1
    }
    if let row = item.row { onRow(row) }
    onItem(item)
  }

  private func tell(_ notice: Notice, about origin: (source: String, label: String)?) {
    guard isPlural, notice.diagnostic == nil else { return onNotice(notice) }
    if let index = told.firstIndex(where: { $0.notice == notice }) {
      told[index].repeats += 1
      return
    }
    if told.count < Self.mostRemembered { told.append((notice, 0)) }
    var placed = notice
    if let origin, !notice.isWarning {
      placed.message = "\(origin.source): \(origin.label): \(notice.message)"
    }
    onNotice(placed)
  }

  package func finish() -> BatchTally {
    for (notice, repeats) in told where repeats > 0 && !notice.isWarning {
      onNotice(Notice("the same for \(repeats) more: \(notice.message)", option: notice.option))
    }
    return tally
  }
}

import Streams

/// What became of one subject of a batch, or of one sheet.
public struct BatchItem: Sendable {
  /// Its file, the first of its files, or its name in an archive. Nil if it failed.
  public internal(set) var path: String?
  /// Nil if it failed or was skipped, and for a subject that is a part of a worksheet.
  public internal(set) var report: Report? {
    get { box.first }
    set { box = newValue.map { [$0] } ?? [] }
  }
  /// Why it was not made.
  public internal(set) var failure: (any Error)?
  /// Whether its file was there already.
  public internal(set) var wasSkipped: Bool = false

  /// What each of its files shows, if the batch wants rows or a manifest.
  var rows: [ManifestRow] = []
  var notices: [Notice] = []
  /// Its games with the engine's review, if the batch writes PGN. A skipped item has them too.
  var pgn: [String] = []
  /// Its source and subject, to put before a message.
  var origin: (source: String, label: String)?
  /// The series that its files are the start of, and their last number.
  var series: (paths: NumberedPath, last: Int)?
  /// False for a document as a whole, whose subjects are the items.
  var isCounted: Bool = true
  /// A report is large, and an item is copied often.
  private var box: [Report] = []

  init(path: String?) { self.path = path }

  init(failure: any Error) { self.failure = failure }

  /// A fault that names no file of its own is told with the subject's name.
  static func placing(_ error: any Error, in source: String, at label: String) -> any Error {
    guard !(error is Diagnostic || error is StreamError) else { return error }
    let message = (error as? any WordedError)?.message ?? "\(String(describing: error))"
    return ItemFailure(message: "\(source): \(label): \(message)", cause: error)
  }
}

/// An error that concerns one game or puzzle, and starts with its file.
package struct ItemFailure: WordedError {
  package let message: Message
  let cause: any Error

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
  /// Gets a row for each file in the order of the input, if the batch wants rows.
  package var onRow: (ManifestRow) -> Void = { _ in }
  private let isPlural: Bool
  private let onNotice: (Notice) -> Void
  private let onItem: (BatchItem) throws -> Void
  private var told: [(notice: Notice, repeats: Int)] = []

  /// - Parameter isPlural: Whether a notice has to say which item it is about.
  package init(
    isPlural: Bool, onNotice: @escaping (Notice) -> Void, onItem: @escaping (BatchItem) throws -> Void
  ) {
    self.isPlural = isPlural
    self.onNotice = onNotice
    self.onItem = onItem
  }

  package func tell(_ notice: Notice) { onNotice(notice) }

  func add(_ item: BatchItem) throws {
    for notice in item.notices { tell(notice, about: item.origin) }
    item.rows.forEach(onRow)
    guard item.isCounted else { return }
    if item.failure != nil {
      tally.failed += 1
    } else if item.wasSkipped {
      tally.skipped += 1
    } else {
      tally.made += 1
    }
    try onItem(item)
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

import ChessMedia
import Streams

/// The chosen items of all input files, one after another. A file that cannot be read is one failed item.
final class Inputs {
  struct Entry {
    /// The index of the operand.
    let input: Int
    let file: String
    let record: Result<Record, any Error>
    /// How much of all input has been read, if that is known and can be shown.
    let share: Double?
  }

  private let operands: [String]
  private let selector: ChessMedia.Selector
  /// Whether to stop at each file's first match.
  private let takesFirst: Bool
  private var index: Int = -1
  private var current: Selected?
  private var isSpent: Bool = true

  /// - Parameter takesAll: What to do without `--game`.
  init(_ invocation: Invocation, takesAll: Bool) {
    operands = invocation.operands
    selector = invocation.selector
    takesFirst = !takesAll && selector.choice == nil
  }

  /// Whether an operand is a position rather than a file's name.
  static func isFEN(_ operand: String) -> Bool {
    guard !FilePath.exists(operand) else { return false }
    return PositionLine.looksLikeOne(operand)
      || operand.count { $0 == "/" } >= 5 && !operand.contains(".") && !operand.hasPrefix("/")
  }

  func next() -> Entry? {
    while true {
      do {
        if !isSpent, let record = try current?.next() {
          isSpent = takesFirst
          return entry(.success(record))
        }
        if !isSpent, let text = current?.reader.trailingText { Terminal.warn(text) }
        guard index + 1 < operands.count else {
          isSpent = true
          return nil
        }
        (index, current, isSpent) = (index + 1, nil, true)
        if Self.isFEN(operands[index]) {
          return entry(.success(PositionLine.record(operands[index], name: "<FEN>")))
        }
        current = Selected(
          try InputReader(path: operands[index], encoding: selector.encoding), selector: selector)
        isSpent = false
      } catch {
        isSpent = true
        return entry(.failure(withAdvice(error)))
      }
    }
  }

  /// The rest in lots, so that small items do not spend their time on locks.
  func next(upTo count: Int) -> [Entry]? {
    let entries = Array(AnyIterator(next).prefix(count))
    return entries.isEmpty ? nil : entries
  }

  /// What the current file's items are called, if it has another that matches.
  func nounOfMore() -> String? { (try? current?.next()) == nil ? nil : current?.reader.noun }

  private func entry(_ record: Result<Record, any Error>) -> Entry {
    let within = Terminal.isInteractive ? takesFirst ? 1 : current?.progress : nil
    return Entry(
      input: index, file: current?.reader.name ?? (Self.isFEN(operands[index]) ? "<FEN>" : operands[index]),
      record: record,
      share: within.map { (Double(index) + $0) / Double(operands.count) })
  }

  private func withAdvice(_ error: any Error) -> any Error {
    guard let error = error as? StreamError, !FilePath.exists(operands[index]),
      let advice = Hints.advice(forMissingFile: operands[index], isFirst: index == 0)
    else { return error }
    return StreamError(file: error.file, reason: "\(error.reason); \(advice)")
  }
}

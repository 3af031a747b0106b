import ChessMedia

/// What the user is to be told of one item, once it is its turn.
struct Report {
  var warnings: [Diagnostic] = []
  var notices: [String] = []
  var failure: (any Error)?
  var share: Double?
  /// The game as it was drawn, for `--write-pgn`.
  var pgn: String = ""

  func printAndCheck() throws {
    print()
    if failure != nil { throw ReportedFailure() }
  }

  func print() {
    for warning in warnings { Terminal.warn(warning) }
    for notice in notices { Terminal.line("pgn2gif: \(notice)") }
    if let failure { Terminal.report(failure) }
  }
}

/// An error that concerns one game or puzzle but has no line of its own.
struct ItemFailure: Error, CustomStringConvertible {
  let description: String

  init(_ cause: any Error, file: String, subject: Subject) {
    description = "\(file): \(subject.label): \(cause)"
  }
}

/// Some items of a batch failed, and each has had its message.
struct ReportedFailure: Error {}

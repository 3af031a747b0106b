import JSON
import Streams

/// A JSON file that says which game to draw, how, and how it must end. It cannot name a program or an
/// output, so it is safe to render someone else's.
struct Scenario: Sendable {
  static let version: Int = 1

  let id: String
  let pgnPath: String
  private let file: JSONFile
  private let title: String?
  private let game: Int
  private let stopPly: Int?
  private let expectedStatus: String?
  private let assignments: [Assignment]

  init(_ file: JSONFile) throws {
    self.file = file
    try file.refuseKeys(otherThan: [
      "id", "title", "pgn", "game", "perspective", "stop-ply", "expected-status", "options",
    ])
    func isSafe(_ id: String) -> Bool {
      (1...100).contains(id.utf8.count) && !id.hasPrefix("-")
        && id.utf8.allSatisfy { $0.isLetter || $0.isDigit || "-_".utf8.contains($0) }
    }
    let id = try file.value("id", expected: "up to 100 letters, digits, - and _") {
      $0.string.flatMap { isSafe($0) ? $0 : nil }
    }
    guard let id, let pgn = try file.value("pgn", expected: "a path", \.string) else {
      throw file.complaint("a scenario needs \"id\" and \"pgn\"")
    }
    self.id = id
    pgnPath = FilePath.join(Self.folder(of: file), pgn)
    game =
      try file.value("game", expected: "a number from 1") { $0.integer.flatMap { $0 >= 1 ? $0 : nil } } ?? 1
    stopPly = try file.value("stop-ply", expected: "a number from 0") {
      $0.integer.flatMap { $0 >= 0 ? $0 : nil }
    }
    expectedStatus = try file.choice("expected-status", from: Status.keys) { $0 }

    let options = try file.value("options", expected: "an object", \.members) ?? []
    let perspective = try file.choice("perspective", from: ["white", "black"]) { $0 }
    title = try file.value("title", expected: "text", \.string)
    assignments =
      (perspective.map { [Assignment("orientation", $0)] } ?? [])
      + options.flatMap { option in
        (option.value.elements ?? [option.value]).map { Assignment(option.key, $0.string ?? $0.text) }
      }
  }

  /// Never empty, so that a path of "-" cannot mean standard input.
  private static func folder(of file: JSONFile) -> String {
    FilePath.folder(of: file.path).isEmpty ? "./" : FilePath.folder(of: file.path)
  }

  /// The files that it needs besides itself.
  var dependencies: [String] {
    [pgnPath]
      + assignments.filter { $0.name == "theme" }.map { FilePath.join(Self.folder(of: file), $0.text) }
  }

  /// - Parameter overrides: Options that win over the scenario's. Their paths start in the current folder.
  func settings(overrides: [Assignment] = []) throws -> Settings {
    var settings = Settings()
    // It takes the event's place where that is shown, and shows nothing itself.
    if let title { settings.changeDefaults { $0.content.title = title } }
    do { try settings.apply(assignments, findingFilesIn: Self.folder(of: file)) } catch let error
      as UsageError
    {
      throw file.complaint("in \"options\": \(error)")
    }
    // The extension of an output wins over a format that only the file names.
    if let format = settings.format {
      settings.changeDefaults { $0.format = format }
      settings.named.remove("format")
    }
    try settings.apply(overrides, findingFilesIn: "")
    return settings
  }

  /// The game up to its stop ply.
  /// - Throws: If it cannot be read, is too short, or does not stand as expected.
  func subject(under settings: Settings, encoding: String? = nil, notify: (Notice) -> Void = { _ in }) throws
    -> Subject
  {
    var filter = SubjectFilter()
    filter.choice = .numbers(game...game)
    let reader = try SubjectReader(.file(pgnPath, encoding: encoding), filter: filter)
    var subject = try reader.first()
    if let guess = reader.guessedEncoding { notify(.guessed(guess, for: pgnPath)) }
    _ = try subject.game.toleratedFault(isLenient: settings.content.isLenient)
    let count = subject.game.mainLine.nodes.count
    if let stopPly, stopPly != count {
      guard stopPly < count else {
        throw file.complaint("\"stop-ply\" is \(stopPly), but the game has \(count) plies")
      }
      subject.game.mainLine.nodes.removeLast(count - stopPly)
      subject.game.result = nil
    }
    let status = subject.game.status.key
    if let expectedStatus, expectedStatus != status {
      throw file.complaint(
        "expected the status \(expectedStatus) after ply \(stopPly ?? count), but it is \(status)")
    }
    return subject
  }
}

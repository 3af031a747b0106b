import JSON
import Streams

/// One scenario, or the scenarios that an index lists.
package struct ScenarioIndex: Sendable {
  package let isSingle: Bool
  /// Each scenario, or why it could not be read.
  private(set) var entries: [Result<Scenario, any Error>] = []
  private let file: JSONFile
  private var listed: [String] = []

  package var count: Int { entries.count }
  /// Every file that it or a scenario is read from, or names as a game or a theme.
  var paths: [String] { [file.path] + listed + entries.flatMap { (try? $0.get().dependencies) ?? [] } }

  package init(path: String) throws {
    file = try JSONFile(path: path, version: Scenario.version)
    isSingle = file.root["scenarios"] == nil
    guard !isSingle else {
      entries = [.success(try Scenario(file))]
      return
    }
    try file.refuseKeys(otherThan: ["scenarios"])
    let names = try file.value("scenarios", expected: "a list of paths") { json in
      json.elements.flatMap { $0.allSatisfy { $0.string != nil } ? $0.compactMap(\.string) : nil }
    }
    listed = (names ?? []).map { FilePath.join(FilePath.folder(of: path), $0 == "-" ? "./-" : $0) }
    // Ids name the output files, and some disks ignore case.
    var owners: [String: String] = [:]
    entries = listed.map { path in
      Result {
        let scenario = try Scenario(JSONFile(path: path, version: Scenario.version))
        if let owner = owners[scenario.id.lowercased()] {
          throw StreamError(file: path, reason: "the id \(scenario.id) is taken by \(owner)")
        }
        owners[scenario.id.lowercased()] = path
        return scenario
      }
    }
  }

  /// Everything that has drifted, found without drawing.
  package func problems() -> [any Error] {
    var problems: [any Error] = []
    for entry in entries {
      do {
        let scenario = try entry.get()
        let settings = try scenario.settings()
        let product: Product =
          settings.content.ply == .all ? .stills : settings.content.ply == nil ? .animation : .still
        _ = try RenderRequest(product, settings: settings).admit(scenario.subject(under: settings))
      } catch {
        problems.append(error)
      }
    }
    guard !isSingle else { return problems }
    // What an unreadable scenario uses is unknown, so then no game file can be called unused.
    let suffixes = entries.allSatisfy { (try? $0.get()) != nil } ? ["json", "pgn"] : ["json"]
    let known = Set(paths.map(FilePath.resolved))
    let strays = Self.files(under: FilePath.folder(of: file.path), depth: 3).filter {
      suffixes.contains(FilePath.suffix(of: $0)) && !known.contains(FilePath.resolved($0))
    }
    return problems
      + strays.map { StreamError(file: $0, reason: "not listed in \(file.path), nor used by a scenario") }
  }

  private static func files(under folder: String, depth: Int) -> [String] {
    FilePath.names(in: folder).map { FilePath.join(folder, $0) }.flatMap {
      !FilePath.isFolder($0) ? [$0] : depth > 1 ? files(under: $0, depth: depth - 1) : []
    }
  }
}

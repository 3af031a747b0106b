import JSON
import Streams

/// One scenario, or the scenarios that an index holds and lists.
struct ScenarioIndex: Sendable {
  let isSingle: Bool
  /// Each scenario, or why it could not be read.
  private(set) var entries: [Result<Scenario, any Error>] = []
  private let file: JSONFile
  /// Every file that it or a scenario is read from or names, those of faulty scenarios too.
  private(set) var paths: [String]

  init(path: String) throws {
    file = try JSONFile(path: path, version: Scenario.version)
    paths = [path] + file.namedPaths
    isSingle = file.root["scenarios"] == nil
    guard !isSingle else {
      entries = [.success(try Scenario(file))]
      return
    }
    try file.refuseKeys(otherThan: ["scenarios", "options", "pgn"])
    let members = try file.value("scenarios", expected: "a list of scenarios and paths") { json in
      json.elements.flatMap { $0.allSatisfy { $0.string != nil || $0.members != nil } ? $0 : nil }
    }
    let shared = try Self.shared(in: file)
    // Ids name the output files, and some disks ignore case.
    var owners: [String: String] = [:]
    for (number, member) in zip(1..., members ?? []) {
      let listedPath = member.string.map {
        FilePath.join(FilePath.folder(of: path), FilePath.neverStandardStream($0))
      }
      if let listedPath { paths.append(listedPath) }
      let place = "scenario \(number)"
      let read = Result { [file] in
        try listedPath.map { try JSONFile(path: $0, version: Scenario.version) }
          ?? JSONFile(
            member, in: file,
            place: place + (member["id"]?.string.map { " (\(Diagnostic.excerpt($0)))" } ?? ""),
            version: Scenario.version)
      }
      paths += (try? read.get())?.namedPaths ?? []
      entries.append(
        Result {
          let object = try read.get()
          let scenario = try Scenario(object, shared: shared)
          if let owner = owners[scenario.id.lowercased()] {
            throw object.complaint("the id \(scenario.id) is taken by \(owner)")
          }
          owners[scenario.id.lowercased()] = listedPath ?? place
          return scenario
        })
    }
  }

  /// Shared options count as defaults, so that one for the clips draws no notice from the stills.
  private static func shared(in file: JSONFile) throws -> Scenario.Shared {
    var settings = Settings()
    let options = try file.options()
    var layers: Set<LayerID> = []
    try settings.changeDefaults {
      try file.apply(options, to: &$0)
      layers = $0.namedLayers
    }
    settings.namedLayers = layers
    if options.contains(where: { $0.name == "title" }) { settings.named.insert("title") }
    return Scenario.Shared(settings: settings, pgnPath: try file.pgnPath())
  }

  /// Everything that has drifted, found without drawing.
  func problems(encoding: String?) -> [any Error] {
    var problems: [any Error] = []
    let games = ScenarioGames(for: self, encoding: encoding)
    for entry in entries {
      do {
        let scenario = try entry.get()
        do {
          let plan = try Plan(scenario.batch())
          _ = try plan.request.admit(scenario.subject(under: plan.batch.settings, from: games))
        } catch {
          throw scenario.placing(error)
        }
      } catch {
        problems.append(error)
      }
    }
    guard !isSingle else { return problems }
    // What an unreadable scenario uses is unknown, so then no game file can be called unused.
    let suffixes = entries.allSatisfy { (try? $0.get()) != nil } ? ["json", "pgn"] : ["json"]
    let known = Set(Set(paths).map(FilePath.resolved))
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

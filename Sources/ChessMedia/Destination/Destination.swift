import Export
import Streams
import Threads

/// Opens every file that a run writes, and keeps it from costing the user another.
final class Destination: Sendable {
  /// Whether a file that would get the bytes that it has is left alone.
  let sparesUnchanged: Bool
  private let claims: FileClaims
  /// Whether the pictures' names are ours, so that only our own files may be replaced.
  private let choosesNames: Bool
  /// The folders that are rid of what killed runs left. Nil unless this run finishes one.
  private let swept: Locked<Set<String>>?

  init(
    claims: FileClaims = FileClaims(), choosesNames: Bool = false, resumes: Bool = false,
    sparesUnchanged: Bool = false
  ) {
    self.claims = claims
    self.choosesNames = choosesNames
    self.sparesUnchanged = sparesUnchanged
    swept = resumes ? Locked([]) : nil
  }

  /// - Parameters:
  ///   - option: The one that it is written for.
  ///   - contents: All that will be written, if that is known.
  func open(_ path: String, of option: String, isText: Bool, for contents: [UInt8]? = nil) throws
    -> OutputFile
  {
    try open(path, of: option, occupant: admit(path, of: option), isText: isText, for: contents)
  }

  /// Writes a small picture and gives it its name.
  func save(_ bytes: [UInt8], to path: String, isText: Bool) throws {
    let occupant = try admit(path, of: "output")
    if occupant.isNothing, OutputFile.create(path, atOnceWith: bytes) { return }
    let file = try open(path, of: "output", occupant: occupant, isText: isText, for: bytes)
    try file.write(bytes)
    try file.commit()
  }

  /// Refuses a path that is another's, and returns what has that name.
  private func admit(_ path: String, of option: String) throws -> Occupant {
    let occupant = Occupant(of: path)
    try claims.check(path, occupant: occupant, of: option)
    if option == "output", !occupant.isNothing { try refuseIfForeign(path) }
    sweep(around: path)
    return occupant
  }

  private func open(
    _ path: String, of option: String, occupant: Occupant, isText: Bool, for contents: [UInt8]?
  )
    throws
    -> OutputFile
  {
    let file = try OutputFile(path: path, occupant: occupant, contents: contents)
    guard isText || !file.isTerminal else {
      throw UsageError(
        "\(option: option, path) would put binary data on the terminal; pipe it or name a file")
    }
    return file
  }

  func refuseIfForeign(_ path: String) throws(UsageError) {
    guard choosesNames, FilePath.exists(path), !MakersMark.isOn(file: path) else { return }
    throw UsageError(
      "\(path) is there already, and lacks pgn2gif's mark; choose a name, or this one, with \(option: "output") (-o)"
    )
  }

  /// Whether this run finishes an earlier one that made these files.
  func has(_ numbers: ClosedRange<Int>, of target: Target) -> Bool {
    swept != nil
      && numbers.allSatisfy { number in
        guard let path = target.path(number), path != "-" else { return false }
        sweep(around: path)
        return FilePath.exists(path)
      }
  }

  /// Removes our files that continue a series, since a program that reads it would take them for its end.
  /// - Parameter isTaken: Whether a path is another item's.
  /// - Returns: A notice of those that are gone, and a warning of those that had to stay.
  func removeTail(of series: NumberedPath, after last: Int, isTaken: (String) -> Bool = { _ in false })
    -> [Notice]
  {
    var gone: [String] = []
    var left: [String] = []
    for number in (last + 1)... {
      let path = series[number]
      guard FilePath.exists(path), !isTaken(path) else { break }
      let isOurs = !claims.holds(path) && MakersMark.isOn(file: path)
      if isOurs, OutputFile.remove(path) { gone.append(path) } else { left.append(path) }
    }
    func named(_ paths: [String]) -> String? {
      paths.first.map { $0 + (paths.count > 1 ? " and \(paths.count - 1) more" : "") }
    }
    return [
      named(gone).map { Notice("removed \($0), left from a longer series") },
      named(left).map {
        Notice("kept \($0), not ours to remove, though the series seems to go on there", isWarning: true)
      },
    ].compactMap(\.self)
  }

  private func sweep(around path: String) {
    guard let swept, case let folder = FilePath.folder(of: path),
      swept.withLock({ $0.insert(folder).inserted })
    else { return }
    Temporaries.sweep(folder)
  }
}

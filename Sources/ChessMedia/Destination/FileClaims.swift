import Streams

/// The files that a run reads and writes, known by their identity and not their spelling, so that no output
/// replaces an input or another output.
struct FileClaims: Sendable {
  private struct Claim: Sendable {
    /// The option that writes it; nil for an input.
    let option: String?
    let path: String

    var role: Message {
      option.map { "also the file of \(option: $0)" }
        ?? "the input \(path == "-" ? "on standard input" : path)"
    }
  }

  private var files: [FileIdentity: Claim] = [:]
  /// The same files without links, to hold against patterns.
  private var paths: [String: Claim] = [:]
  private var patterns: [(paths: NumberedPath, claim: Claim)] = []
  /// The last parts of the outputs' paths. A new file under any other name can be none of them.
  private var names: Set<String> = []
  /// The option that has taken "-", which has no identity if it is a terminal.
  private var standardOutput: Claim?

  mutating func addInputs(_ inputs: [String]) {
    for path in inputs {
      guard let identity = FileIdentity(input: path) else { continue }
      files[identity] = Claim(option: nil, path: path)
      if path != "-" { paths[FilePath.resolved(path)] = files[identity] }
    }
  }

  mutating func addOutput(_ path: String, of option: String) throws(UsageError) {
    let claim = Claim(option: option, path: path)
    if path == "-" {
      if let standardOutput { throw Self.clash(claim, with: standardOutput) }
      standardOutput = claim
    }
    guard let identity = FileIdentity(output: path) else { return }
    if let other = files.updateValue(claim, forKey: identity) { throw Self.clash(claim, with: other) }
    guard path != "-" else { return }
    let resolved = FilePath.destination(of: path)
    if let other = patterns.first(where: { $0.paths.covers(resolved) }) {
      throw Self.clash(claim, with: other.claim)
    }
    paths[resolved] = claim
    names.insert(FilePath.name(of: resolved))
  }

  mutating func addOutputs(_ numbered: NumberedPath, of option: String) throws(UsageError) {
    let resolved = numbered.resolved
    if let (path, other) = paths.first(where: { resolved.covers($0.key) }) {
      throw Self.clash(Claim(option: option, path: path), with: other)
    }
    for other in patterns where other.claim.option != option {
      let shared =
        resolved.samples.first(where: other.paths.covers) ?? other.paths.samples.first(where: resolved.covers)
      if let shared { throw Self.clash(Claim(option: option, path: shared), with: other.claim) }
    }
    patterns.append((resolved, Claim(option: option, path: numbered[1])))
  }

  /// For a name that is made up on the way, which may be a link to anything.
  /// - Parameter occupant: Mostly settles it without another system call.
  func check(_ path: String, occupant: Occupant, of option: String) throws(UsageError) {
    guard !occupant.isNothing || !names.isEmpty && names.contains(FilePath.name(of: path)),
      let other = claim(on: path, occupant: occupant), other.option != option
    else { return }
    throw Self.clash(Claim(option: option, path: path), with: other)
  }

  /// Whether it is an input, or an output that is known by its name.
  func holds(_ path: String) -> Bool { claim(on: path) != nil }

  private func claim(on path: String, occupant: Occupant? = nil) -> Claim? {
    FileIdentity(output: path, occupant: occupant).flatMap { files[$0] }
  }

  private static func clash(_ claim: Claim, with other: Claim) -> UsageError {
    let file = claim.path == "-" ? "standard output" : claim.path
    return UsageError("\(option: claim.option ?? "output") would write to \(file), which is \(other.role)")
  }
}

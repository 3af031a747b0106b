import ChessMedia
import Streams

/// Where the pictures of one run go, and in which format.
struct Destination {
  enum Target {
    case file(String)
    /// The frames of an animation, or the plies of a game.
    case series(NumberedPath)
  }

  let format: Format
  /// Whether the run may draw more than one game.
  let isBatch: Bool

  private let output: String?
  private let isFolder: Bool
  private let isPlural: Bool
  private let wantsEveryPly: Bool
  private let isStill: Bool
  /// A different one for each input.
  private let stems: [String]

  /// - Parameter stems: What each input's output is named after.
  init(_ invocation: Invocation, stems: [String], isStill: Bool) throws {
    let output = invocation.output
    self.output = output
    self.isStill = isStill
    isFolder = output.map { $0.hasSuffix("/") || $0 != "-" && FilePath.isFolder($0) } ?? false
    format = try Self.format(
      for: invocation, suffix: isFolder ? "" : output.map(FilePath.suffix) ?? "", isStill: isStill)
    isPlural = invocation.selector.isPlural
    isBatch = isPlural || stems.count > 1
    // A PDF takes them all as pages.
    wantsEveryPly =
      invocation.settings.ply == .all && (format != .pdf || output.flatMap(NumberedPath.init) != nil)
    var taken: Set<String> = []
    self.stems = stems.map { stem in
      (1...).lazy.map { $0 == 1 ? stem : "\(stem)_\($0)" }.first { taken.insert($0.lowercased()).inserted }
        ?? stem
    }
    guard let output, !isFolder else { return }
    let isNumbered = NumberedPath(output) != nil
    if isBatch, !isNumbered || stems.count > 1 || wantsEveryPly || !isStill && format == .png {
      throw UsageError("several games need a folder for --output, such as -o out/")
    }
    if wantsEveryPly, !isNumbered {
      throw UsageError("--ply all needs a folder or a numbered name for --output, such as -o ply-%d.png")
    }
  }

  /// An explicit `--format` wins over the extension, and the extension over a preset.
  private static func format(for invocation: Invocation, suffix: String, isStill: Bool) throws -> Format {
    let chosen = invocation.settings.format
    if let chosen, invocation.given.contains("format") { return chosen }
    if let named = Format.named(suffix) { return named }
    guard suffix.isEmpty else {
      let names = Format.all.map(\.name).joined(separator: ", ")
      throw UsageError("--output ends in .\(suffix), which is none of \(names); change it or add --format")
    }
    return isStill ? chosen.flatMap { $0.isAnimated ? nil : $0 } ?? .png : chosen ?? .gif
  }

  func target(input: Int, game: Int) -> Target {
    let suffix = "." + format.name
    if let output, !isFolder {
      guard let numbered = NumberedPath(output) else { return .file(output) }
      return wantsEveryPly || !isStill && format == .png ? .series(numbered) : .file(numbered[game])
    }
    let parts = [
      output == nil || stems.count > 1 ? stems[input] : nil,
      isPlural || output != nil && !wantsEveryPly ? String(game) : nil,
    ].compactMap(\.self)
    let folder = output.map { FilePath.join($0, "") } ?? ""
    guard wantsEveryPly else { return .file(folder + parts.joined(separator: "-") + suffix) }
    return .series(NumberedPath(head: folder + parts.map { $0 + "-" }.joined(), tail: suffix))
  }
}

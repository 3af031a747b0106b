import Foundation

/// A file in the repository that says what the program should make. With `PGN2GIF_RECORD=1` in the
/// environment, a test replaces it instead of comparing with it.
package struct Reference {
  /// Where what was made, and how it differs, is left when it does not match.
  package static let mismatches: String = repositoryRoot + "/.build/mismatches"

  private let url: URL

  /// - Parameter path: From the repository's root.
  package init(_ path: String) { url = URL(fileURLWithPath: repositoryRoot + "/" + path) }

  /// The reference's bytes. A missing one is an error.
  package func bytes(recording made: [UInt8]) throws -> [UInt8] {
    if ProcessInfo.processInfo.environment["PGN2GIF_RECORD"] == "1" { try Data(made).write(to: url) }
    return Array(try Data(contentsOf: url))
  }

  /// Returns the path of the file that it leaves.
  @discardableResult package func leave(_ bytes: [UInt8], suffix: String = "") throws -> String {
    try FileManager.default.createDirectory(atPath: Self.mismatches, withIntermediateDirectories: true)
    let path = "\(Self.mismatches)/\(url.lastPathComponent)\(suffix)"
    try Data(bytes).write(to: URL(fileURLWithPath: path))
    return path
  }
}

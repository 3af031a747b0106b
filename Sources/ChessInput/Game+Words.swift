import ChessCore
import PGNKit

extension Game {
  /// Plays moves in SAN or UCI, and says what is wrong with the first that cannot be played.
  mutating func play(_ words: some Sequence<some StringProtocol>) -> String? {
    var current = end
    for word in words {
      do {
        let ply = current.ply(try current.position.move(word))
        mainLine.nodes.append(Node(ply: ply))
        current = ply.after
      } catch {
        return "\(Diagnostic.excerpt(word)) \(error)"
      }
    }
    return nil
  }
}

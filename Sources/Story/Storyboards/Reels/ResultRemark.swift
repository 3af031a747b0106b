import ChessCore
import PGNKit
import Words

/// What a game's last comment says of its result, which a script must not say twice.
struct ResultRemark {
  /// One of these is in every remark that servers and engine tournaments close a game with.
  private static let verbs: Set<String> = [
    "win", "wins", "won", "loses", "lost", "resign", "resigns", "resigned", "mates", "mate", "checkmate",
    "checkmated", "stalemate", "draw", "drawn", "forfeits", "left", "aborted",
  ]
  /// And these are the rest of it.
  private static let others: Set<String> = [
    "white", "black", "the", "game", "is", "a", "by", "on", "and", "has", "no", "to", "of", "due", "time",
    "ran", "out", "material", "mating", "insufficient", "resignation", "adjudication", "agreement", "agreed",
    "mutual", "repetition", "threefold", "fold", "fifty", "move", "moves", "rule", "claimed", "disconnection",
    "timeout", "variant", "ending",
  ]

  private let ending: Ending
  private let words: any Words
  private let names: Set<String>

  init(of ending: Ending, tags: Tags, words: any Words) {
    self.ending = ending
    self.words = words
    names = Set(["White", "Black"].compactMap(tags.known).flatMap(Self.words))
  }

  /// Whether a paragraph says nothing else: "0-1 White resigns."
  func isAll(of paragraph: some StringProtocol) -> Bool {
    guard paragraph.utf8.count < 120 else { return false }
    let said = Self.words(of: paragraph)
    guard !said.isEmpty else { return hasScore(paragraph) }
    return said.contains(where: Self.verbs.contains)
      && said.allSatisfy { Self.verbs.contains($0) || Self.others.contains($0) || names.contains($0) }
  }

  /// Whether an annotator tells it among other things: "The queen is lost, so Black resigned."
  func isPart(of comment: String) -> Bool {
    if hasScore(comment) { return true }
    let said = Self.words(of: comment)
    guard let winner = ending.winner else {
      return said.contains(where: ["draw", "drawn", words.draw.lowercased()].contains)
    }
    // "White wins a pawn" is no result.
    let endings = ["\(winner.name) wins", "\(winner.name) won", words.wins[winner]].map(Self.words)
    return said.contains(where: ["resigns", "resigned", "resignation"].contains)
      || comment.split(whereSeparator: ".,;!".contains).contains {
        endings.contains(Self.words(of: $0).suffix(2))
      }
  }

  private func hasScore(_ text: some StringProtocol) -> Bool {
    let plain = String(text).replacing("–", with: "-").replacing("1/2", with: "½")
    return plain.split { !$0.isNumber && $0 != "-" }.contains(ending.score.replacing("–", with: "-")[...])
  }

  private static func words(of text: some StringProtocol) -> [String] {
    text.lowercased().split { !$0.isLetter }.map(String.init)
  }
}

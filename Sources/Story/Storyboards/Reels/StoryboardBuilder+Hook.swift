import ChessCore
import PGNKit
import PlainText

extension StoryboardBuilder {
  /// The least change of the winning chances that is called a turning point.
  private static let leastTurn: Double = 0.1

  /// Heads a game's reel with its players, or else with its turning point, and puts the event under that. A title
  /// of the user's and a lesson's name come first.
  func addHook(to story: inout Storyboard) {
    guard content.title == nil, game.tags.chapter == nil else { return }
    let event = story.title.flatMap { Self.namesOnlyKindOfGame($0) ? nil : $0 }
    guard let hook = pairing ?? turningPoint(among: story.evaluations) else { return story.title = event }
    story.title = hook
    story.subtitle = [event?.isolated, story.subtitle].joinedIfAny(" · ")
  }

  /// "Carlsen vs Caruana". The bars have the whole names.
  private var pairing: String? {
    let names = Side.allCases.compactMap { game.tags.player($0)?.name }
    guard visibility.players, names.count == 2 else { return nil }
    let short = names.map { $0.prefix { !",(".contains($0) }.split(separator: " ").joined(separator: " ") }
    return (short[0] == short[1] || short.contains("") ? names : short).map(\.isolated)
      .joined(separator: " \(words.versus) ")
  }

  private func turningPoint(among evaluations: [Evaluation?]) -> String? {
    let swings = (plies.lowerBound..<plies.upperBound).compactMap { index -> (index: Int, size: Double)? in
      guard let before = evaluations[index], let after = evaluations[index + 1] else { return nil }
      return (index, abs(after.winningChances - before.winningChances))
    }
    guard let turn = swings.max(by: { $0.size < $1.size }), turn.size >= Self.leastTurn else { return nil }
    return words.turningPoint(at: game.snapshot(afterPly: turn.index).position.setup.moveNumber)
  }

  /// What servers and programs put into Event where there is none: "Rated Blitz game", "Live Chess".
  private static func namesOnlyKindOfGame(_ event: String) -> Bool {
    let words = event.lowercased().split { !$0.isLetter }.map(String.init)
    let isOfServer =
      words.prefix(2).contains(where: ["rated", "unrated", "casual"].contains)
      && words.contains(where: ["game", "match", "tournament", "correspondence"].contains)
    let starts = [
      "live chess", "daily chess", "online chess", "let s play", "vs computer", "play vs",
      "computer chess game",
    ]
    return isOfServer || starts.contains { (words.joined(separator: " ") + " ").hasPrefix($0 + " ") }
  }
}

import ChessCore
import ChessInput
import PGNKit
import PlainText
import Words

extension Tags {
  package func player(_ side: Side) -> Player? {
    guard let name = person(side.name) else { return nil }
    let rating = known(side.name + "Elo").flatMap { text in
      Int(text.prefix { $0 != "?" }).flatMap { (1...9999).contains($0) ? text : nil }
    }
    return Player(name: name, title: known(side.name + "Title").map { String($0.prefix(4)) }, rating: rating)
  }

  /// The place, unless it is a web address, and as much of the date as is known.
  package var occasion: String? {
    let site = known("Site").flatMap { $0.contains("://") || $0.allSatisfy(\.isNumber) ? nil : $0 }
    return [site?.isolated, shownDate?.isolated].joinedIfAny(" · ")
  }

  /// "B90 Sicilian Defense: Najdorf Variation".
  package var opening: String? {
    [known("ECO"), [known("Opening"), known("Variation"), known("SubVariation")].joinedIfAny(", ")]
      .joinedIfAny(" ")
  }

  package func matchup(in words: any Words) -> String? {
    known("White") == nil && known("Black") == nil
      ? nil : Side.allCases.map { person($0.name)?.isolated ?? words.side[$0] }.joined(separator: " – ")
  }
}

extension Subject {
  /// What a puzzle's solver is to do: "Mate in 2", or "Find the best move".
  package func task(in words: any Words) -> String {
    guard case .checkmate(let winner) = game.status, winner == solver else { return words.findBestMove }
    return words.mate(in: (game.mainLine.nodes.count - leadIn + 1) / 2)
  }

  /// A line to print under a small picture.
  package func caption(in words: any Words, namesPlayers: Bool = true) -> String {
    [
      id ?? (namesPlayers ? game.tags.matchup(in: words) : nil) ?? game.tags.lesson
        ?? words.number(game.number),
      puzzle?.rating.map(String.init),
    ].joinedIfAny(" · ") ?? ""
  }
}

extension Game {
  /// The main line's move at an index.
  package func listedMove(_ index: Int, in notation: Notation) -> ListedMove {
    let node = mainLine.nodes[index]
    return ListedMove(
      node.ply.move, in: snapshot(afterPly: index).position, nags: node.annotation.nags, notation: notation)
  }

  /// "12… Nf6 13. e5; later 20. Qh5".
  func movetext(_ indices: [Int], as content: ContentSettings) -> String {
    zip([nil] + indices, indices).map { previous, index in
      let move = listedMove(index, in: content.shownNotation)
      let follows = previous == index - 1
      let separator =
        previous == nil ? "" : follows ? " " : "\(content.words.semicolon)\(content.words.later) "
      let answers = follows && move.side == .black && snapshot(afterPly: index - 1).position.turn == .white
      return separator + (answers ? move.text : move.numberedText)
    }.joined()
  }
}

extension [String?] {
  package func joinedIfAny(_ separator: String) -> String? {
    let parts = compactMap(\.self)
    return parts.isEmpty ? nil : parts.joined(separator: separator)
  }
}

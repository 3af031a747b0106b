import ChessCore
import ChessInput
import PGNKit
import PlainText
import Storyboards
import Words

/// What a game's tags say that belongs in a heading.
struct Credits: Sendable {
  /// What the chapters of a book have in common, and so leave to its title page.
  struct Shared {
    private(set) var title: String?
    private(set) var annotator: String?

    init(by all: [Credits]) {
      func common(_ values: [String?]) -> String? { Set(values).count == 1 ? values[0] : nil }
      guard all.count > 1 else { return }
      title = common(all.map(\.study)) ?? Self.study(in: all) ?? common(all.map(\.event))
      annotator = common(all.map(\.annotator))
    }

    /// Older exports of a study have only events, which read "Study: Chapter". Either may hold a colon.
    private static func study(in all: [Credits]) -> String? {
      let events = all.filter { $0.players == nil }.map { ($0.event ?? "").split(separator: ": ").dropLast() }
      guard var parts = events.first, events.count > 1 else { return nil }
      for event in events { parts = parts.prefix(zip(parts, event).prefix { $0 == $1 }.count) }
      return parts.isEmpty ? nil : parts.joined(separator: ": ")
    }
  }

  private let study: String?
  private let chapter: String?
  private let event: String?
  private let players: (plain: String, rated: String)?
  /// Round, place, date and result.
  private let occasion: [String]
  private let opening: String?
  private let annotator: String?

  init(of subject: Subject, words: any Words) {
    let tags = subject.game.tags
    func cut(_ text: String) -> String { text.asHeading }
    func tag(_ name: String) -> String? { tags.known(name).map(cut) }
    func player(_ side: Side) -> String {
      guard let player = tags.player(side) else { return words.side[side] }
      return (player.title.map { cut($0).isolated + " " } ?? "") + cut(player.name).isolated
        + (player.rating.map { " (\(cut($0).isolated))" } ?? "")
    }
    study = tags.study.map(cut)
    chapter = tags.chapter.map(cut) ?? subject.id.map { cut(words.puzzle($0)) }
    // Lichess puts the players into the event of a broadcast, too.
    event = tags.matchup(in: words) != nil && tags.chapter == nil ? tags.title.map(cut) : tag("Event")
    if subject.game.score == nil, let name = tags.loneName.map(cut)?.isolated {
      players = (name, name)
    } else {
      players = tags.matchup(in: words).map { (cut($0), "\(player(.white)) – \(player(.black))") }
    }
    // The date of a chapter without players is only that of its making.
    let when =
      players == nil ? [] : [tag("Round").map { words.round($0.isolated) }, tags.occasion.map(cut)?.isolated]
    occasion = (when + [subject.puzzle?.rating.map(words.rating), subject.score]).compactMap(\.self)
    let variant = subject.game.start.position.variant == .standard ? nil : tag("Variant")
    opening = [variant, tags.opening.map(cut)?.isolated].joinedIfAny(" · ")
    // Lichess gives the address of a member's page.
    annotator = tags.person("Annotator").map(cut).map {
      $0.contains("/@/") ? String($0.split(separator: "/").last ?? "") : $0
    }
  }

  func heading(number: Int, without shared: Shared, words: any Words) -> Chapter.Heading {
    var chapter = chapter
    var event = event == shared.title ? nil : event
    var study = study == shared.title ? nil : study
    if let whole = event,
      let prefix = [shared.title, self.study].compactMap(\.self).first(where: { whole.hasPrefix($0 + ": ") })
    {
      if players == nil { chapter = String(whole.dropFirst(prefix.count + 2)) }
      if prefix == shared.title { study = nil }
      event = nil
    }
    if event == study || event == chapter { event = nil }
    if chapter == nil, players == nil { chapter = event.take() ?? words.game(number) }
    chapter = chapter?.isolated
    let annotated = annotator == shared.annotator ? nil : annotator.map { words.annotated(by: $0.isolated) }
    let lines = [
      chapter == nil ? nil : players?.rated,
      ([study?.isolated, event?.isolated] + occasion).joinedIfAny(" · "),
      [opening, annotated].joinedIfAny(" · "),
    ]
    return Chapter.Heading(
      name: chapter ?? players?.plain ?? "", title: chapter ?? players?.rated ?? "",
      details: lines.compactMap(\.self))
  }
}

extension Subject {
  /// A puzzle has none, whatever became of its game.
  var score: String? {
    puzzle == nil ? game.score?.replacing("1/2", with: "½").replacing("-", with: "–") : nil
  }

  /// Chess Forge opens a file with a game that only describes the workbook.
  package var isFileHeader: Bool {
    game.tags["ChessForgeWorkbook"] != nil && game.mainLine.nodes.isEmpty
      && game.mainLine.introduction.comment == nil
  }
}

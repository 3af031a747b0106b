import Arguments
import ChessCore
import ChessInput
import PGNKit
import Words

/// The part of a subject that the settings choose: one line of its game, and the plies of that to show.
package struct Excerpt: Sendable {
  /// With the chosen line as its main line.
  package private(set) var subject: Subject
  /// The positions that an animation shows, counted in plies from the game's start.
  package let plies: ClosedRange<Int>
  /// Nil unless a point leads into a side line.
  let detour: GamePlace?
  /// The ply that the option "at" names.
  let point: Int?
  let isStill: Bool
  /// That of the puzzle's own main line, where `subject` may have another.
  private let ownSecret: Secret?
  private let choice: ContentSettings.PlyChoice?

  /// - Parameter isStill: Whether the choice of one position counts.
  package init(of whole: Subject, content: ContentSettings, isStill: Bool) throws(UnmetOption) {
    let at = isStill ? content.at : nil
    var subject = whole
    var stretch: (start: Int, end: GamePlace)?
    do {
      if let at {
        stretch = (0, try whole.game.place(at: at))
      } else if content.from != nil || content.to != nil {
        stretch = try whole.game.stretch(from: content.from ?? .start, to: content.to ?? .end)
      }
    } catch {
      let option = at != nil ? "at" : error.point == content.from ? "from" : "to"
      throw UnmetOption("\(option: option, Diagnostic.excerpt(error.point.description)) \(error.reason)")
    }
    if let stretch { subject.game = stretch.end.line }
    self.subject = subject
    self.isStill = isStill
    ownSecret = stretch == nil ? nil : Secret(of: whole, words: content.words)
    choice = content.ply
    detour = stretch?.end.branchPly == nil ? nil : stretch?.end
    point = at == nil ? nil : at == .start ? subject.leadIn : stretch?.end.ply
    let whole = 0...subject.game.mainLine.nodes.count
    guard at == nil else {
      plies = whole
      return
    }
    var span = stretch.map { $0.start...$0.end.ply } ?? whole
    // A puzzle inside a game starts, like Lichess's, with the opponent's last move.
    if content.from == nil, content.moves == nil, span.contains(subject.leadIn) {
      span = max(subject.leadIn - 1, 0)...span.upperBound
    }
    if let moves = content.moves { span = try Self.plies(of: moves, in: subject.game, among: span) }
    if let count = content.lastMoves, subject.puzzle == nil, !isStill || content.ply == .all {
      span = max(span.upperBound - 2 * min(count, span.count), span.lowerBound)...span.upperBound
    }
    plies = span
  }

  /// The positions from before the first of some moves to after the last.
  private static func plies(of moves: ClosedRange<Int>, in game: Game, among span: ClosedRange<Int>)
    throws(UnmetOption) -> ClosedRange<Int>
  {
    func number(_ index: Int) -> Int { game.snapshot(afterPly: index).position.setup.moveNumber }
    let indices = span.lowerBound..<span.upperBound
    guard let first = indices.first(where: { moves.contains(number($0)) }),
      let last = indices.last(where: { moves.contains(number($0)) })
    else {
      let has = indices.last.map { "moves \(number(span.lowerBound)) to \(number($0))" } ?? "no moves"
      let part = indices == game.mainLine.nodes.indices ? "the game" : "the chosen part"
      throw UnmetOption("\(option: "moves") lies outside \(part), which has \(has)")
    }
    return first...last + 1
  }

  /// The positions that stills show.
  package func stillPlies() throws(UnmetOption) -> ClosedRange<Int> {
    if let point { point...point } else { try plies(for: choice) }
  }

  /// The plies that a choice means, among those that are shown. A puzzle counts from where its solver
  /// meets it.
  package func plies(for choice: ContentSettings.PlyChoice?) throws(UnmetOption) -> ClosedRange<Int> {
    let origin = subject.leadIn
    switch choice ?? (subject.puzzle == nil ? .last : .number(0)) {
    case .last: return plies.upperBound...plies.upperBound
    case .all: return min(max(plies.lowerBound, origin), plies.upperBound)...plies.upperBound
    case .number(let number):
      let last = subject.game.mainLine.nodes.count - origin
      guard (0...last).contains(number) else {
        throw UnmetOption("there is no ply \(number); the last is \(last)")
      }
      return origin + number...origin + number
    }
  }

  /// Nil unless it is a puzzle.
  func secret(in words: any Words) -> Secret? { ownSecret ?? Secret(of: subject, words: words) }

  /// Takes out all that would tell a puzzle's answer before it is played.
  mutating func keepAnswer(in words: any Words, visibility: Visibility) {
    guard subject.mayTellAnswer(under: visibility), let secret = secret(in: words) else { return }
    subject = secret.concealed(in: subject, visibility: visibility)
  }

  package func without(tags: [String]) -> Excerpt {
    var excerpt = self
    for name in tags { excerpt.subject.game.tags[name] = nil }
    return excerpt
  }

  package func isInSideLine(_ ply: Int) -> Bool { detour?.branchPly.map { $0 < ply } ?? false }

  /// The whole game, with the annotations that a copy of this line has been given.
  package func annotating(_ whole: Game, from line: Game) -> Game {
    detour?.annotating(whole, from: line) ?? line
  }
}

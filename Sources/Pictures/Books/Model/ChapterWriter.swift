import ChessCore
import ChessInput
import Drawing
import PGNKit
import PlainText
import Storyboards
import Words

/// Turns a game's tree into paragraphs and diagrams.
package struct ChapterWriter {
  /// Deeper side lines go into brackets, since a column has no more room to indent them.
  static let deepest: Int = 7
  /// In bytes. Longer paragraphs are divided, since the time to set one grows with the square of its length.
  private static let longestProse: Int = 3000
  /// In bytes. A longer comment follows its diagram, which would else be far from its move.
  private static let longestCommentAboveDiagram: Int = 400

  private let content: ContentSettings
  private let diagrams: Diagrams
  private let showsComments: Bool
  private let orientation: Side
  private var blocks: [Block] = []
  private var prose: Prose = Prose()
  private var depth: Int = 0
  /// The side lines in brackets that the text is in.
  private var brackets: Int = 0
  private var opensLine: Bool = false
  private var followsBracket: Bool = false

  package static func chapter(
    of excerpt: Excerpt, orientation: Side, content: ContentSettings,
    diagrams: Diagrams,
    showsComments: Bool
  ) -> Chapter.Draft {
    let subject = excerpt.subject
    let game = subject.game
    let plies = excerpt.plies
    var writer = ChapterWriter(
      content: content, diagrams: diagrams.resolved(for: game), showsComments: showsComments,
      orientation: orientation)
    let first = min(max(plies.lowerBound, subject.leadIn), plies.upperBound)
    let start = game.snapshot(afterPly: first).position
    let introduction = game.mainLine[annotationAfter: first]
    let isWorthShowing =
      diagrams == .comments ? introduction.markings != [] : writer.diagrams.isAsked(by: introduction)
    if start.board != Position().board || isWorthShowing {
      writer.addDiagram(
        of: start, with: introduction, after: first == 0 ? nil : game.mainLine.nodes[first - 1])
    }
    writer.addComment(introduction.paragraphs)
    writer.endProse()
    let isWhole = plies.upperBound == game.mainLine.nodes.count && !excerpt.isInSideLine(plies.upperBound)
    writer.add(
      game.mainLine.nodes[first..<plies.upperBound], from: start, score: isWhole ? subject.score : nil)
    writer.endProse()
    return Chapter.Draft(credits: Credits(of: subject, words: content.words), blocks: writer.blocks)
  }

  /// A puzzle's moves, with all that is said of them. Nil if it has none.
  static func solution(
    of subject: Subject, content: ContentSettings, showsComments: Bool
  ) -> [Block]? {
    let nodes = subject.game.mainLine.nodes[subject.leadIn...]
    guard subject.puzzle != nil, !nodes.isEmpty else { return nil }
    // No move has so high a number.
    var writer = ChapterWriter(
      content: content, diagrams: .every(.max), showsComments: showsComments, orientation: .white)
    writer.add(nodes, from: subject.game.snapshot(afterPly: subject.leadIn).position)
    writer.endProse()
    return writer.blocks
  }

  private var isMainLine: Bool { depth == 0 && brackets == 0 }

  private mutating func add(_ nodes: ArraySlice<Node>, from start: Position, score: String? = nil) {
    var position = start
    var needsNumber = true
    var lastDiagram = nodes.startIndex - 1
    for (index, node) in zip(nodes.indices, nodes) {
      if prose.length > Self.longestProse { endProse() }
      let place = Diagrams.Place(
        isMainLine: isMainLine, pliesSince: index - lastDiagram, pliesLeft: nodes.endIndex - 1 - index,
        next: nodes[(index + 1)...].first)
      let hasDiagram = diagrams.follows(node, at: place)
      let move = PrintedMove(node, in: position, notation: content.shownNotation)
      if hasDiagram {
        lastDiagram = index
        prose.diagramMove = prose.length
      }
      let isNumbered = needsNumber || position.turn == .white || prose.length == 0
      let text = move.text(isNumbered: isNumbered)
      append(text, as: isMainLine ? .mainMoves : .sideMoves)
      prose.endsInMove(text)
      if place.pliesLeft == 0, let score { append(score, as: .mainMoves) }

      let groups = node.paragraphGroups
      let commentLength = showsComments ? groups[0].reduce(0) { $0 + $1.utf8.count } : 0
      let isShort = commentLength <= Self.longestCommentAboveDiagram
      if isShort { addComment(groups[0]) }
      if hasDiagram {
        addDiagram(of: node.ply.after.position, with: node.annotation, after: node, named: move.name)
      }
      if !isShort { addComment(groups[0]) }
      if isMainLine, commentLength > 0 { endProse() }
      add(node.variations, from: position, between: groups.dropFirst())
      let movesAgain = node.ply.after.position.turn == position.turn
      needsNumber = commentLength > 0 || !node.variations.isEmpty || movesAgain
      position = node.ply.after.position
    }
  }

  /// - Parameter comments: The paragraphs after each side line.
  private mutating func add(
    _ variations: [Line], from start: Position, between comments: ArraySlice<[String]>
  ) {
    guard !variations.isEmpty else { return }
    let goInBrackets = brackets > 0 || depth == Self.deepest || depth > 0 && variations.allSatisfy(isAside)
    for (index, (line, comment)) in zip(variations, comments).enumerated() {
      if goInBrackets {
        let (open, close) = brackets % 2 == 0 ? ("(", ")") : ("[", "]")
        append(open, as: .prose)
        followsBracket = true
        brackets += 1
        add(line, from: start)
        brackets -= 1
        prose.append(close, as: .prose, afterSpace: false)
      } else {
        endProse()
        depth += 1
        opensLine = true
        if variations.count > 1 { append(Self.label(index), as: .label) }
        add(line, from: start)
        endProse()
        depth -= 1
      }
      addComment(comment)
      if isMainLine { endProse() }
    }
  }

  private mutating func add(_ line: Line, from start: Position) {
    addComment(line.introduction.paragraphs)
    // Its comment is about the moves to come, so only a mark asks for the position before them.
    if diagrams == .marked, diagrams.isAsked(by: line.introduction) {
      addDiagram(of: start, with: line.introduction, after: nil)
    }
    add(line.nodes[...], from: start)
  }

  /// Whether a line is so slight that brackets interrupt its parent less than a paragraph would.
  private func isAside(_ line: Line) -> Bool {
    guard line.nodes.count <= 6, line.nodes.allSatisfy(\.variations.isEmpty) else { return false }
    let annotations = [line.introduction] + line.nodes.map(\.annotation)
    return !annotations.contains(where: diagrams.isAsked)
      && annotations.reduce(0) { $0 + ($1.comment?.utf8.count ?? 0) } <= 60
  }

  /// "a)", and numbers once the letters have run out.
  private static func label(_ index: Int) -> String {
    ("abcdefghijklmnopqrstuvwxyz".dropFirst(index).first.map(String.init) ?? String(index + 1)) + ")"
  }

  private mutating func addComment(_ paragraphs: [String]) {
    guard showsComments else { return }
    for (index, paragraph) in paragraphs.flatMap(Self.divided).enumerated() {
      if index > 0 { endProse() }
      // A comment may go on with the sentence that its move began.
      let goesOn = paragraph.starts(with: ", ") || paragraph.starts(with: ". ")
      followsBracket = followsBracket || goesOn
      let lead = goesOn ? 2 : 0
      append(paragraph.prefix(lead) + String(paragraph.dropFirst(lead)).printable.isolated, as: .prose)
    }
  }

  /// At spaces, where there are any.
  static func divided(_ paragraph: String) -> [String] {
    var parts: [String] = []
    var rest = paragraph.unicodeScalars[...]
    while case let part = rest.prefix(longestProse), part.endIndex < rest.endIndex {
      let end = part.dropFirst(longestProse / 2).lastIndex(of: " ") ?? part.endIndex
      parts.append(String(rest[..<end]))
      rest = rest[end...].drop { $0 == " " }
    }
    return parts + [String(rest)]
  }

  /// - Parameter move: Nil for a position that the text starts from.
  private mutating func addDiagram(
    of position: Position, with annotation: Annotation, after node: Node?, named move: String? = nil
  ) {
    endProse()
    let words = content.words
    let caption = [move.map(words.position) ?? words.toMove[position.turn]] + pockets(of: position)
    add(
      .diagram(
        Diagram(
          position: position, orientation: orientation, lastMove: node?.ply.shownSquares ?? [],
          markings: annotation.markings, review: annotation.review, caption: caption.joined(separator: " · "))
      ))
  }

  /// A bare board does not show what the players of Crazyhouse hold.
  private func pockets(of position: Position) -> [String] {
    guard let pockets = position.setup.pockets else { return [] }
    let held = Piece.allCases.map { String(repeating: $0.figurine, count: pockets[$0]) }.joined()
    return held.isEmpty ? [] : ["\(content.words.inHand) \(held)"]
  }

  private mutating func append(_ text: String, as role: Prose.Role) {
    prose.append(text, as: role, afterSpace: !followsBracket)
    followsBracket = false
  }

  private mutating func endProse() {
    guard prose.length > 0 else { return }
    add(.prose(prose))
    prose = Prose()
  }

  private mutating func add(_ content: Block.Content) {
    blocks.append(Block(content: content, depth: depth, opensLine: opensLine))
    opensLine = false
  }
}

extension Piece {
  /// Unicode has the kings first, and White before Black.
  fileprivate var figurine: String {
    Unicode.Scalar((side == .white ? 0x2659 : 0x265F) - UInt32(kind.rawValue)).map(String.init) ?? ""
  }
}

import ChessCore

/// Plays one game's movetext in one language and builds its tree.
struct MovetextParser {
  /// A fault, before its line and column are worked out.
  struct Fault: Error {
    let token: Int
    let move: Int?
    let reason: String
  }

  /// A line that the parser has put aside to read a variation of its last move.
  private struct Interruption {
    let line: Line
    let start: Snapshot
    /// The token that opened the variation.
    let open: Int

    /// The position that the variation starts from.
    var fork: Snapshot { line.nodes.dropLast().last?.ply.after ?? start }

    func fault(_ reason: String) -> Fault {
      Fault(token: open, move: fork.position.setup.moveNumber, reason: reason)
    }
  }

  static let tokensPerCheckpoint: Int = 1024

  private let text: GameText
  let alphabet: Alphabet
  private var index: Int
  private var nodeCount: Int = 0
  private var numbering: Numbering = Numbering()
  /// The line that is being read, the position before it, and the one after its last move.
  private var line: Line = Line()
  private var start: Snapshot
  private var current: Snapshot
  /// Glyphs such as `⌓` that were written before the move that they belong to.
  private var earlyNAGs: [NAG] = []
  /// The lines around it, from the main line inwards.
  private var interruptions: [Interruption] = []
  /// The main line's last token, unless that is a comment.
  private let closing: Int?
  private(set) var comments: CommentReader
  /// The result that closes the moves, unless it is `*`.
  private(set) var result: Token?
  private(set) var error: Fault?
  private(set) var warnings: [Fault] = []
  private(set) var brokenVariations: Int = 0

  init(_ text: GameText, start: Snapshot, alphabet: Alphabet, checkpoint: () throws -> Void) rethrows {
    self.text = text
    self.alphabet = alphabet
    self.start = start
    current = start
    comments = CommentReader(text)
    closing = text.tokens.lastIndex { $0.kind != .comment }
    index = text.headerLength
    line.nodes.reserveCapacity(min(text.tokens.count * 2 / 3, 256))
    while index < text.tokens.count, error == nil {
      try checkpoint()
      read(upTo: min(index + Self.tokensPerCheckpoint, text.tokens.count))
    }
    if error == nil { error = unclosedVariation }
  }

  var mainLine: Line { interruptions.first?.line ?? line }

  /// The position before the main line. In a lesson, its first move says whose move it is.
  var opening: Snapshot { interruptions.first?.start ?? start }

  var isFaultless: Bool { error == nil && brokenVariations == 0 }

  private var hasRoomForWarning: Bool { warnings.count < ReadingLimits.warnings }
  private var isInMainLine: Bool { interruptions.isEmpty }

  private var unclosedVariation: Fault? {
    interruptions.first?.fault("this variation is never closed; add its )")
  }

  private mutating func read(upTo end: Int) {
    while index < end, error == nil {
      do { try readToken() } catch { recover(from: error) }
    }
  }

  private mutating func readToken() throws(Fault) {
    let at = index
    let token = text.tokens[at]
    let move = current.position.setup.moveNumber
    func fault(_ reason: String) -> Fault { Fault(token: at, move: move, reason: reason) }
    index += 1
    switch token.kind {
    case .word where at == closing && isInMainLine && repeatsResultTag(token):
      result = token
    case .word:
      try read(word: token)
    case .moveNumber:
      let isCounted = isInMainLine && !current.position.isLesson
      let jump = isCounted ? numbering.jump(to: text.value(ofNumber: token), expected: move) : 0
      if jump > 0 { try reportSkippedNumber(at: at, move: move) }
      if jump < 0, hasRoomForWarning {
        let number = Diagnostic.excerpt(text.string(token))
        warn(fault("the numbering goes back to \(number); a result or a variation's ( may be missing"))
      }
    case .comment:
      comments.read(
        text.bytes[token.range], mover: current.position.turn.opponent, into: &line, from: start.position)
    case .nag:
      guard let number = Int(text.string(token).dropFirst()) else { throw fault("$ needs a glyph's number") }
      guard let nag = UInt8(exactly: number).map(NAG.init) else { break }
      // ChessBase writes these after their move.
      add(
        loose: nag,
        mayLead: nag.precedesMove && at > 0 && [.moveNumber, .close].contains(text.tokens[at - 1].kind))
    case .result:
      if isInMainLine, token.range.count > 1 { result = token }
    case .open:
      try openVariation()
    case .close:
      guard !isInMainLine else { throw fault("this ) closes no variation") }
      closeVariation()
    case .unclosedComment: throw fault("this comment is never closed; add its }")
    case .oversizedComment:
      throw fault("this comment is longer than the limit of \(ReadingLimits.commentBytes >> 20) MiB")
    case .tag, .brokenTag: throw fault("a tag stands among the moves")
    }
  }

  private mutating func read(word token: Token) throws(Fault) {
    func fault(_ reason: some CustomStringConvertible) -> Fault {
      let isTold = isInMainLine || hasRoomForWarning
      let reason = isTold ? "\(Diagnostic.excerpt(text.string(token))) \(reason)" : ""
      return Fault(token: index - 1, move: current.position.setup.moveNumber, reason: reason)
    }
    guard let word = MoveWord(text.bytes[token.range]) else { throw fault(MoveError.unreadable) }
    if word.move.isEmpty {
      if word.nags == [.novelty], let move = knightMove(afterLoneLetterIn: current.position) {
        throw fault("stands apart from its square; write \(move), or $146 for a novelty")
      }
      for nag in word.nags { add(loose: nag, mayLead: true) }
      return
    }
    guard result == nil else { throw fault("comes after the result") }
    nodeCount += 1
    guard nodeCount <= ReadingLimits.nodes || isInMainLine, line.nodes.count < ReadingLimits.plies else {
      throw fault(
        "is past the limit of \(ReadingLimits.plies) plies a line and \(ReadingLimits.nodes) a game")
    }
    let alphabet = word.hasFigurine ? Alphabet.english : alphabet
    if line.nodes.isEmpty, let outer = interruptions.last, let last = outer.line.nodes.last?.ply,
      text.continues(
        last, from: start.position, inVariation: outer.open, at: index - 1,
        isLegal: { (try? alphabet.move(word.move, in: $0)) != nil })
    {
      // PGN's way to go on from a move is a side line that repeats it.
      line.nodes.append(Node(ply: last))
      current = last.after
    }
    if current.position.isLesson { handOver(to: alphabet.patterns(word.move).0) }
    var isNovelty = false
    let move: Move
    do {
      move = try alphabet.move(word.move, in: current.position)
    } catch {
      // Novelties are printed as Bd3N.
      isNovelty = word.move.last == UInt8(ascii: "N")
      guard isNovelty, let plain = try? alphabet.move(word.move.dropLast(), in: current.position) else {
        throw fault(error)
      }
      move = plain
    }
    let ply = current.ply(move)
    current = ply.after
    line.nodes.append(Node(ply: ply))
    while !earlyNAGs.isEmpty { line.lastAnnotation.add(earlyNAGs.removeFirst()) }
    for nag in word.nags { line.lastAnnotation.add(nag) }
    if isNovelty { line.lastAnnotation.add(.novelty) }
  }

  /// In a lesson, gives the move to the side whose move the last word is. A side line replaces a move of one side,
  /// and so cannot begin with the other.
  private mutating func handOver(to pattern: MovePattern?) {
    let last = line.nodes.isEmpty ? nil : (line.nodes.dropLast().last?.ply.after ?? start).position
    guard last != nil || isInMainLine else { return }
    let (side, number) = text.turn(ofWord: index - 1, meaning: pattern, in: current.position, after: last)
    current = current.handed(to: side, moveNumber: number)
    if let ply = line.nodes.last?.ply {
      line.nodes[line.nodes.count - 1].ply = ply.handed(to: side, moveNumber: number)
    } else {
      start = current
    }
  }

  /// - Parameter mayLead: Whether it is written so that it could be meant for a move that comes right after it.
  private mutating func add(loose nag: NAG, mayLead: Bool) {
    var isBeforeMove: Bool {
      text.tokens[index...].first.map { [.moveNumber, .word].contains($0.kind) } == true
    }
    guard nag.precedesMove, line.nodes.isEmpty || mayLead && isBeforeMove else {
      return line.lastAnnotation.add(nag)
    }
    if !earlyNAGs.contains(nag) { earlyNAGs.append(nag) }
  }

  /// Whether a word that could be castling or a glyph, such as `0-0` or `+/-`, is the game's score.
  private func repeatsResultTag(_ token: Token) -> Bool {
    guard !text.bytes[token.range.lowerBound].isLetter, let award = Award(spelled: text.string(token)) else {
      return false
    }
    return award == text.tags["Result"].flatMap(Award.init(spelled:))
  }

  /// What "N f3" would be without its space. Read as a novelty sign, it would move the pawn.
  private func knightMove(afterLoneLetterIn position: Position) -> String? {
    guard index < text.tokens.count, text.tokens[index].kind == .word else { return nil }
    return (try? position.move("N" + text.string(text.tokens[index]))).map(position.san)
  }

  private mutating func openVariation() throws(Fault) {
    let outer = Interruption(line: line, start: start, open: index - 1)
    interruptions.append(outer)
    line = Line()
    start = outer.fork
    current = start
    guard !outer.line.nodes.isEmpty else { throw outer.fault("it follows no move") }
    guard interruptions.count <= ReadingLimits.nesting else {
      throw outer.fault("it is nested deeper than the limit of \(ReadingLimits.nesting)")
    }
  }

  /// Goes back to the line around the variation, and adds the variation to it. One without moves is a comment.
  private mutating func closeVariation() {
    let variation = line
    (line, start) = interruptions.popLast().map { ($0.line, $0.start) } ?? (line, start)
    current = line.nodes.last?.ply.after ?? start
    earlyNAGs = []
    if variation.nodes.isEmpty {
      for text in variation.introduction.paragraphs { line.add(paragraph: text, afterPly: line.nodes.count) }
    } else {
      line.nodes[line.nodes.count - 1].variations.append(variation)
    }
  }

  /// A broken variation is kept up to its fault, with a warning. One that never ends is an error, since it has
  /// swallowed the rest of the main line.
  private mutating func recover(from fault: Fault) {
    guard !isInMainLine, let close = text.closeOfVariation(from: index) else {
      error = text.tokens[fault.token].kind == .unclosedComment ? fault : unclosedVariation ?? fault
      return
    }
    let loss = line.nodes.isEmpty ? "skipped" : "cut short"
    index = close + 1
    closeVariation()
    brokenVariations += 1
    guard hasRoomForWarning else { return }
    warn(Fault(token: fault.token, move: fault.move, reason: "variation \(loss): \(fault.reason)"))
  }

  /// Numbers that jump mean that moves are missing. After a comment that holds a `{`, they are in there.
  private mutating func reportSkippedNumber(at token: Int, move: Int) throws(Fault) {
    let culprit = (max(token - 8, 0)..<token).last {
      text.tokens[$0].kind == .comment && text.bytes[text.tokens[$0].range].contains(UInt8(ascii: "{"))
    }
    if let culprit {
      throw Fault(token: culprit, move: move, reason: "this comment lacks its } and swallows moves")
    }
    guard hasRoomForWarning else { return }
    let number = Diagnostic.excerpt(text.string(text.tokens[token]))
    warn(Fault(token: token, move: move, reason: "the numbering jumps to \(number); moves may be missing"))
  }

  private mutating func warn(_ fault: Fault) {
    if hasRoomForWarning { warnings.append(fault) }
  }
}

/// Follows the written move numbers, which may start anywhere.
private struct Numbering {
  private var offset: Int?

  /// How far a number is ahead of what the last one and the moves since then make it.
  mutating func jump(to written: Int, expected: Int) -> Int {
    defer { offset = written - expected }
    return offset.map { written - expected - $0 } ?? 0
  }
}

import ChessCore

extension Game {
  /// Parses a game's text. Faults end up in `error` and `warnings`.
  package init(_ text: GameText) { self.init(text) {} }

  /// - Parameter checkpoint: Called now and then. What it throws ends the parsing.
  package init(_ text: GameText, checkpoint: () throws -> Void) rethrows {
    let tags = text.tags
    do {
      self.init(start: try text.startPosition(tags: tags), tags: tags)
    } catch {
      self.init(tags: tags)
      self.error = error
      hasValidStart = false
    }
    if hasValidStart { take(try Reading(text, from: start, checkpoint: checkpoint), of: text) }
    if let fault = error, !start.position.isLesson,
      [MoveError.illegal, .gameOver].contains(where: { fault.reason.hasSuffix($0.description) }),
      try text.mayBeLesson(failingAfter: mainLine.nodes.count, tags: tags, checkpoint: checkpoint)
    {
      error = fault.adding("; a lesson needs --free-moves")
    }
    number = text.number
    if !mainLine.nodes.isEmpty, tags["FEN"] != nil, let doubt = doubtAboutStart(in: text) {
      warnings.insert(doubt, at: 0)
    }
    if let skipped = text.skipped { warnings.insert(skipped, at: 0) }
  }

  private func doubtAboutStart(in text: GameText) -> Diagnostic? {
    guard case .oppositeCheck(let side) = start.position.problem else { return nil }
    return text.fault(inTag: "FEN", PositionError.oppositeCheck(side).description)
  }

  private mutating func take(_ reading: Reading, of text: GameText) {
    let parser = reading.parser
    func diagnostic(_ fault: MovetextParser.Fault) -> Diagnostic {
      text.diagnostic(at: text.tokens[fault.token], move: fault.move, fault.reason)
    }
    start = parser.opening
    mainLine = parser.mainLine
    alphabet = parser.alphabet
    error = reading.error.map(diagnostic)
    warnings = parser.warnings.map(diagnostic)
    if let doubt = reading.doubt { warnings.append(text.diagnostic(at: nil, doubt)) }
    if let missing = text.missingStart(tags: tags) {
      // It is the cause of any other fault, which then only tells where the moves stop.
      if let fault = error { warnings.append(fault) }
      error = missing
    }
    if !start.position.isLesson { score(by: parser.result, in: text) }
    if parser.comments.sawUnsidedScore { turnScoresToWhitesSide() }
    for (ply, evaluation) in parser.comments.profile where ply <= mainLine.nodes.count {
      if ply == 0 {
        mainLine.introduction.evaluation = evaluation
      } else if mainLine.nodes[ply - 1].annotation.evaluation == nil {
        mainLine.nodes[ply - 1].annotation.evaluation = evaluation
      }
    }
  }

  /// Scores from the mover's side change sign with every ply; scores from White's side seldom do.
  private mutating func turnScoresToWhitesSide() {
    let scores = mainLine.nodes.map { $0.annotation.evaluation?.cappedCentipawns ?? 0 }
    let products = zip(scores, scores.dropFirst()).map(*)
    guard products.reduce(0, +) < 0, products.count(where: { $0 < 0 }) >= 3 else { return }
    for index in mainLine.nodes.indices where mainLine.nodes[index].ply.after.position.turn == .white {
      mainLine.nodes[index].annotation.evaluation = mainLine.nodes[index].annotation.evaluation?.flipped
    }
  }
}

extension Game {
  /// Reads the first game of a PGN text.
  /// - Throws: A `Diagnostic` if there is no game or its main line has a fault.
  public init(pgn: String) throws {
    guard let game = try PGNReader(text: pgn).next() else {
      throw Diagnostic(file: "<text>", line: 1, column: 1, reason: "no game found")
    }
    if let error = game.error { throw error }
    self = game
  }
}

import ChessCore

extension GameText {
  /// The position that the Variant and FEN tags describe.
  func startPosition(tags: Tags) throws(Diagnostic) -> Position {
    try checkHeader()
    var variant: Variant?
    if let name = tags.known("Variant") {
      variant = Variant(name: name)
      guard variant != nil else {
        let known = Variant.allCases.map(\.name).joined(separator: ", ")
        throw fault(
          inTag: "Variant", "the variant \(Diagnostic.excerpt(name)) is not supported; these are: \(known)")
      }
    }
    guard let fen = tags.fen else {
      if variant == .chess960, hasMoves { throw fault(inTag: "Variant", "a Chess960 game needs a FEN tag") }
      return isLesson ? Position(variant ?? .standard).asLesson() : Position(variant ?? .standard)
    }
    var setup: Setup
    do { setup = try Setup(fenOrEPD: fen) } catch { throw fault(inTag: "FEN", "bad FEN tag: \(error)") }
    // Many programs write move 1 into every FEN and the true number into the movetext.
    if setup.moveNumber == 1, let number = firstMoveNumber { setup.moveNumber = number.value }
    if variant == .antichess, !isLesson, tags["Variant"]?.lowercased().hasPrefix("anti") == false {
      return Position(giveaway: setup)
    }
    let position = Position(diagram: setup, variant: isLesson ? .freeMoves : variant ?? setup.impliedVariant)
    // Lessons leave kings out and put pawns anywhere, and their moves are still clear.
    if hasMoves, case .tooManyKings(let side) = position.problem {
      throw fault(inTag: "FEN", "no move can follow this FEN: \(PositionError.tooManyKings(side))")
    }
    return position
  }

  /// What tells that the moves do not start from the opening position, though no FEN says from where.
  func missingStart(tags: Tags) -> Diagnostic? {
    guard tags.fen == nil else { return nil }
    if let first = firstMoveNumber, first.value > 1 || isBlacks(number: first.token) && !isLesson, hasMoves {
      let label = "\(first.value)\(isBlacks(number: first.token) ? "..." : "")"
      return diagnostic(
        at: first.token, "the game starts at move \(label), so it needs a FEN tag or its earlier moves")
    }
    return tags.claimsSetUp ? fault(inTag: "SetUp", "SetUp is \"1\", so the game needs a FEN tag") : nil
  }

  func isBlacks(number: Token) -> Bool {
    bytes.withUnsafeBufferPointer {
      var lexer = Lexer($0)
      return lexer.isBlacks(number: number)
    }
  }

  private func checkHeader() throws(Diagnostic) {
    if isOversized {
      throw diagnostic(at: nil, "the game is longer than the limit of \(ReadingLimits.gameBytes >> 20) MiB")
    }
    let header = tokens.prefix(headerLength)
    if header.count > ReadingLimits.tags {
      throw diagnostic(at: header[ReadingLimits.tags], "more tags than the limit of \(ReadingLimits.tags)")
    }
    if let broken = header.first(where: { $0.kind == .brokenTag }) {
      let reason =
        broken.range.count >= ReadingLimits.tagBytes ? "is longer than the limit of 8 KiB" : "is never closed"
      throw diagnostic(at: broken, "the tag \(Diagnostic.excerpt(string(broken))) \(reason)")
    }
  }

  private var hasMoves: Bool { tokens.contains { $0.kind == .word } }

  /// The number before the first move, if it has one.
  var firstMoveNumber: (value: Int, token: Token)? {
    let first = tokens.first { $0.kind == .moveNumber || $0.kind == .word || $0.kind == .open }
    guard let first, first.kind == .moveNumber, let value = Int(string(first)) else { return nil }
    return (value, first)
  }

  func fault(inTag name: String, _ reason: String) -> Diagnostic {
    let tag = tokens.last {
      $0.kind == .tag && TagPair.read(in: bytes, at: $0.range).name.lowercased() == name.lowercased()
    }
    return diagnostic(at: tag, reason)
  }
}

extension Tags {
  fileprivate var fen: String? { self["FEN"].flatMap { $0.contains { $0 != " " } ? $0 : nil } }

  var claimsSetUp: Bool { self["SetUp"]?.contains("1") == true }
}

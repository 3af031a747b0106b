import ChessCore

extension CommentReader {
  /// Unknown commands, and known ones with unreadable values, are dropped: they decorate the game and
  /// never change it.
  mutating func read(command: ArraySlice<UInt8>, mover: Side, into line: inout Line, from start: Position?) {
    let name = command.prefix { $0.isLetter && $0 & 0x20 != 0 || $0 == UInt8(ascii: "_") }
    let value = command[name.endIndex...]
    func items(alsoAt separator: UInt8 = 0) -> [String] {
      value.split { $0 <= UInt8(ascii: " ") || $0 == UInt8(ascii: ",") || $0 == separator }.map {
        String(decoding: $0, as: UTF8.self)
      }
    }
    switch String(decoding: name, as: UTF8.self) {
    case "clk": line.lastAnnotation.clock = Seconds.parse(bytes: value)
    case "emt": line.lastAnnotation.elapsed = Seconds.parse(bytes: value)
    case "timestamp": line.lastAnnotation.elapsed = Seconds.parse(bytes: value).map { $0 / 10 }
    case "eval": read(evaluation: items(alsoAt: UInt8(ascii: "/")), mover: mover, into: &line.lastAnnotation)
    case "evp": read(profile: items().compactMap { Int($0) })
    case "cal", "csl": line.lastAnnotation.add(items().compactMap(Marking.init(lichess:)))
    case "ctl": line.lastAnnotation.add(items().compactMap(Marking.init(letter:)))
    case "draw", "arrow", "mark": Marking(scid: items()).map { line.lastAnnotation.redraw($0) }
    case "c_effect", "c_arrow", "c_highlight":
      for item in items() { ChessComCommand(item).apply(to: &line.lastAnnotation) }
    case "review": if let start { line.reviewLastMove(better: items().first ?? "", from: start) }
    case "tqu": line.lastAnnotation.question = TrainingQuestion.text(in: value)
    // Chess Forge's comment before the move, and its diagram, whose third flag puts that before the move too.
    case "cbm": add(CommentText(value).paragraphs, to: &line, afterPly: max(line.nodes.count - 1, 0))
    case "diag":
      let isBefore = (items().first.flatMap { Int($0) } ?? 0) & 4 != 0
      line[annotationAfter: max(line.nodes.count - (isBefore ? 1 : 0), 0)].hasDiagramMark = true
    default: break
    }
  }

  private mutating func read(evaluation items: [String], mover: Side, into annotation: inout Annotation) {
    guard let score = items.first else { return }
    annotation.depth = items.dropFirst().first.flatMap { Int($0) }
    if annotation.depth != nil, let centipawns = Int32(score) {
      sawUnsidedScore = true
      annotation.evaluation = Evaluation(chessBase: Int(centipawns))
    } else {
      annotation.evaluation = Evaluation(pawns: score[...], mover: mover)
    }
  }

  private mutating func read(profile numbers: [Int]) {
    guard let first = numbers.first, (0...ReadingLimits.plies).contains(first) else { return }
    // 32767 marks a position that was not analysed.
    for (offset, score) in numbers.dropFirst(2).enumerated() where score.magnitude < 32767 {
      profile[first + offset] = Evaluation(chessBase: score)
    }
  }
}

extension Annotation {
  mutating func add(_ more: [Marking]) { markings += more.prefix(ReadingLimits.markings - markings.count) }

  /// In Scid a mark takes the place of the one on the same squares, but lies on top of a fill.
  fileprivate mutating func redraw(_ marking: Marking) {
    let index = markings.firstIndex {
      $0.from == marking.from && $0.to == marking.to && ($0.kind != .fill || marking.kind == .fill)
        && $0.letters == nil
    }
    guard let index else { return add([marking]) }
    markings[index] = marking
  }
}

extension Marking {
  /// `Ge2e4` or `Rd5`. Without a colour's letter, green.
  package init?(lichess item: String) {
    let styles: [Character: Style] = [
      "G": .green, "R": .red, "B": .blue, "Y": .yellow, "O": .yellow, "C": .blue,
    ]
    let squares = item.count % 2 == 1 ? item.dropFirst() : item[...]
    guard squares.count <= 4, let from = Square(squares.prefix(2)), let to = Square(squares.suffix(2)) else {
      return nil
    }
    self.init(
      from: from, to: to, style: item.count % 2 == 1 ? item.first.flatMap { styles[$0] } ?? .green : .green)
  }

  /// `GAe4`: a colour's letter, the text, and the square.
  init?(letter item: String) {
    guard let symbol = Symbol(name: item.dropFirst().dropLast(2)),
      let ring = Marking(lichess: item.prefix(1) + String(item.suffix(2)))
    else { return nil }
    self.init(.symbol(symbol), on: ring.from, style: ring.style)
  }

  /// The text of a symbol that is one.
  var letters: String? { if case .symbol(.text(let text)) = kind { text } else { nil } }
}

extension Evaluation {
  /// `0.17`, `-.35`, `#-4` or `-M1`. A mate in 0 was given by `mover`.
  init?(pawns text: Substring, mover: Side) {
    let isNegative = text.prefix(2).contains("-")
    guard let amount = Seconds.parse(text.drop { "+-#M".contains($0) }), !text.contains(":") else {
      return nil
    }
    if text.prefix(2).contains(where: "#M".contains) {
      self = .mate(in: Int(amount), winner: amount == 0 ? mover : isNegative ? .black : .white)
    } else {
      self = .centipawns(Int((amount * (isNegative ? -100 : 100)).rounded()))
    }
  }

  /// Centipawns, where a mate is 30000 (or 32767) less the plies to it.
  fileprivate init(chessBase score: Int) {
    guard (29000...32767).contains(score.magnitude) else {
      self = .centipawns(score)
      return
    }
    let plies = (abs(score) > 30000 ? 32767 : 30000) - abs(score)
    self = .mate(in: (plies + 1) / 2, winner: score > 0 ? .white : .black)
  }
}

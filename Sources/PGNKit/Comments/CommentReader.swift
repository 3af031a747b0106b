import ChessCore

/// Turns the comments of one game into typed values and plain prose.
struct CommentReader {
  /// Whether an evaluation came in a form that does not say whose side it is from.
  var sawUnsidedScore: Bool = false
  /// ChessBase's `%evp`: evaluations for the whole game, by ply.
  var profile: [Int: Evaluation] = [:]
  private let game: GameText
  private lazy var engineHabit: EngineComment.Habit = EngineComment.Habit(of: game)
  private lazy var isFromChessCom: Bool = ["Site", "Link"].contains {
    game.tags[$0]?.lowercased().contains("chess.com") == true
  }
  private lazy var usesHash: Bool = game.tokens.contains {
    $0.kind == .comment && game.bytes[$0.range].lazy.filter { $0 > UInt8(ascii: " ") }.elementsEqual("#".utf8)
  }

  init(_ game: GameText) { self.game = game }

  /// Adds a comment to the end of a line.
  /// - Parameters:
  ///   - mover: The side that made the move which the comment follows.
  ///   - start: The position before the line. Without it, no review is read.
  mutating func read(
    _ written: ArraySlice<UInt8>, mover: Side, into line: inout Line, from start: Position? = nil
  ) {
    let text = CommentText(ChessableMarkup.resolved(in: written)) {
      read(command: $0, mover: mover, into: &line, from: start)
    }
    if text.hasDiagramMark { line.lastAnnotation.hasDiagramMark = true }
    guard !text.paragraphs.isEmpty else { return }
    var paragraphs = text.paragraphs
    let whole = paragraphs.count == 1 ? paragraphs[0] : Array(paragraphs.joined(separator: " ".utf8))[...]
    if let figures = EngineComment(
      whole, mover: mover, isEvaluated: sawUnsidedScore && line.lastAnnotation.depth != nil),
      figures.isCertain || engineHabit.writesFigures
    {
      figures.apply(to: &line.lastAnnotation, usually: engineHabit.side)
      if figures.side == .unknown { sawUnsidedScore = true }
      paragraphs = [Array(figures.prose.utf8)[...]]
    }
    if !line.nodes.isEmpty {
      takeJudgement(from: &paragraphs[0], into: &line.lastAnnotation)
      if let figures = LichessAdvice.Figures(paragraphs[0], mover: mover) {
        figures.apply(to: &line)
        paragraphs[0] = figures.prose
      }
      if !line.lastAnnotation.nags.isEmpty, line.lastAnnotation.review == nil, let start,
        let better = paragraphs.lazy.compactMap(LichessAdvice.betterMove).first
      {
        line.reviewLastMove(better: better, from: start)
        // Words that name no legal move are not a program's.
        if line.lastAnnotation.review?.better == nil { line.lastAnnotation.review = nil }
      }
    }
    add(paragraphs, to: &line, afterPly: line.nodes.count)
  }

  /// Behind all that has been read of a position so far, its side lines included.
  mutating func add(_ paragraphs: [ArraySlice<UInt8>], to line: inout Line, afterPly ply: Int) {
    for var paragraph in paragraphs where !paragraph.isEmpty {
      if let rest = DiagramWords.removed(from: paragraph, usesHash: usesHash) {
        line[annotationAfter: ply].hasDiagramMark = true
        paragraph = rest
      }
      line.add(
        paragraph: CommentText.words(of: DollarSigns.restored(in: paragraph, isFromChessCom: isFromChessCom)),
        afterPly: ply)
    }
  }

  /// `{!}` or `{?! Too early.}`. Where the move has been judged or talked of, a sign before words is a word.
  private func takeJudgement(from text: inout ArraySlice<UInt8>, into annotation: inout Annotation) {
    let sign = text.prefix(4).prefix { $0 != UInt8(ascii: " ") }
    guard sign.count <= 3, sign.first?.isLetter == false,
      let nag = NAG(symbol: String(decoding: sign, as: UTF8.self)), nag.judgesMove,
      sign.count == text.count
        || annotation.comment == nil && !annotation.nags.contains(where: { $0.judgesMove && $0 != nag })
    else { return }
    annotation.add(nag)
    text = text.dropFirst(sign.count + 1)
  }
}

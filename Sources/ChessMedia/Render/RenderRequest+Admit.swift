/// A subject that a request is known to be able to draw.
/// It is a class because it is large, and is passed along many times.
package final class AdmittedSubject: Sendable {
  /// With all of its lines.
  let subject: Subject
  let notices: [Notice]
  let excerpt: Excerpt
  /// The positions that are drawn.
  let plies: ClosedRange<Int>

  fileprivate init(subject: Subject, notices: [Notice], excerpt: Excerpt, plies: ClosedRange<Int>) {
    self.subject = subject
    self.notices = notices
    self.excerpt = excerpt
    self.plies = plies
  }
}

extension RenderRequest {
  /// - Throws: The game's own error, unless the settings are lenient; `RenderError` if it lacks the moves that
  ///   are asked for; `UsageError` if it lacks the player.
  package func admit(_ given: Subject) throws -> AdmittedSubject {
    let content = settings.content
    var subject = content.treatsGamesAsPuzzles ? given.asPuzzle() : given
    let fault = try subject.game.toleratedFault(isLenient: content.isLenient)
    if fault != nil { subject.game.result = nil }
    let excerpt = try RenderError.wording { try self.excerpt(of: subject) }
    let plies = try RenderError.wording { tellsMoves ? excerpt.plies : try excerpt.stillPlies() }
    var notices = subject.game.warnings.map(Notice.init)
    if let fault { notices.append(Notice(fault)) }
    if case .player(let name) = content.orientation, subject.game.tags.side(ofPlayer: name) == nil {
      let problem: Message =
        "\(option: "orientation", Diagnostic.excerpt(name)) is not white, black, turn or auto, nor a player"
      guard isOneOfMany || product.hasAny(of: [.grid, .gathers]) else {
        throw UsageError("\(problem) of \(subject.label)")
      }
      notices.append(Notice(problem, option: "orientation"))
    }
    return AdmittedSubject(subject: subject, notices: notices, excerpt: excerpt, plies: plies)
  }

  /// Whether it goes through the moves, rather than picking positions.
  private var tellsMoves: Bool { product.hasAny(of: [.moves, .prose, .steps]) }

  func excerpt(of subject: Subject) throws(UnmetOption) -> Excerpt {
    try Excerpt(of: subject, content: settings.content, isStill: !tellsMoves)
  }

  func builder(of subject: Subject) throws(UnmetOption) -> StoryboardBuilder {
    StoryboardBuilder(try excerpt(of: subject), content: settings.content, visibility: visibility)
  }

  /// The numbers of a subject's files: its plies where each is a still, counted as the option "ply" does.
  /// Of frames, only the first is known ahead.
  func fileNumbers(of admitted: AdmittedSubject) -> ClosedRange<Int> {
    product.hasFilePerPly ? admitted.countedPlies : 0...0
  }

  /// For a file's name. A subject that cannot be drawn is reported when its turn comes.
  func picturedPlies(of record: Record) -> ClosedRange<Int> {
    (try? admit(record.reading(asLesson: settings.content.hasFreeMoves).parse()))?.countedPlies ?? 0...0
  }
}

extension AdmittedSubject {
  fileprivate var countedPlies: ClosedRange<Int> {
    max(plies.lowerBound - subject.leadIn, 0)...max(plies.upperBound - subject.leadIn, 0)
  }
}

extension Game {
  /// The fault that the moves stop at, if there is one.
  /// - Throws: That fault, unless it is to be overlooked and at least the start is known.
  func toleratedFault(isLenient: Bool) throws(Diagnostic) -> Diagnostic? {
    if let error, !isLenient || !hasValidStart { throw error }
    return error
  }
}

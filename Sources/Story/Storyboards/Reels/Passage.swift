import ChessCore
import PGNKit

/// What there is to say while one position, or one page of its comment, is shown.
package struct Passage: Sendable {
  /// For subtitles.
  fileprivate let paragraphs: [String]
  /// The same for a voice, with the move in words.
  package let speech: String
  fileprivate let beats: Range<Int>
}

extension StoryboardBuilder {
  /// In order. Where there is nothing to say, there is none.
  package func passages(of story: Storyboard) -> [Passage] {
    let beats = story.beats
    func isNewPlace(_ index: Int) -> Bool {
      index == 0 || beats[index].ply != beats[index - 1].ply
        || beats[index].variation?.count != beats[index - 1].variation?.count
    }
    let starts = beats.indices.filter { isNewPlace($0) || beats[$0].comment != beats[$0 - 1].comment }
    // Whether the viewer has not seen how the position came about.
    var isAfterGap = false
    return zip(starts, starts.dropFirst() + [beats.count]).compactMap { start, end in
      let beat = beats[start]
      let played = start > 0 && isNewPlace(start) ? move(from: beats[start - 1], to: beat) : nil
      if isNewPlace(start), played == nil {
        isAfterGap = isAfterGap || beat.variation == nil && beat.ply > (start == 0 ? 0 : beats[start - 1].ply)
      }
      let move = played ?? (isNewPlace(start) ? commentedMove(before: beat) : nil)
      let hook = start == 0 && visibility.isReel ? story.title : nil
      // The opponent's move that sets a puzzle up is heard before the task, but read with it.
      let task = isNewPlace(start) ? beat.solver.map { words.toMove[$0] } : nil
      let aside = move != nil && story.sideLineLength(of: beat) == 1 ? words.variation : nil
      let isPlaced = isAfterGap && subject.puzzle == nil && story.sideLineLength(of: beat) == 0
      if move != nil, beat.variation == nil { isAfterGap = false }
      let (comment, outcome) = closingWords(at: beat, isLast: end == beats.count)
      let named = [aside, move?.numberedText].joinedIfAny(words.colon)
      let spoken = [
        hook, aside, move.map { speech(of: $0, at: beat, withPlace: isPlaced) },
        beat.solver == beat.position.turn ? task : nil,
        comment.map { content.spoken(comment: $0, review: beat.review) }, outcome,
      ]
      let paragraphs = [hook, [named, comment].joinedIfAny(" "), task, outcome].compactMap(\.self)
      guard paragraphs.contains(where: { !$0.isEmpty }) else { return nil }
      return Passage(paragraphs: paragraphs, speech: spoken.asSentences, beats: start..<end)
    }
  }

  /// Nil where moves are skipped or taken back.
  private func move(from last: Beat, to beat: Beat) -> ListedMove? {
    if let line = beat.variation { return line.count > last.variation?.count ?? 0 ? line.last : nil }
    let isNext = beat.ply == last.ply + 1 && (!beat.changes.isEmpty || beat.lineup == last.lineup)
    return isNext ? game.listedMove(last.ply, in: content.shownNotation) : nil
  }

  /// A comment is about its move, also where that is not seen being played.
  private func commentedMove(before beat: Beat) -> ListedMove? {
    guard beat.comment != nil, beat.ply > 0, beat.variation == nil, beat.solver == nil else { return nil }
    return game.listedMove(beat.ply - 1, in: content.shownNotation)
  }

  /// - Parameter withPlace: Whether to tell its number and its side: "Move 8, Black: queen to E7".
  private func speech(of move: ListedMove, at beat: Beat, withPlace: Bool) -> String {
    // The sign of a mate also stands for a variant's own way to win, which the outcome names.
    var san = move.san
    if case .variantEnd = beat.position.status, san.last == "#" { san.removeLast() }
    let place = "\(words.move(numbered: move.number)), \(words.side[move.side])\(words.colon)"
    return (withPlace ? place : "") + words.spoken(san: san)
  }

  /// A beat's comment on one line, and after the last one how the game ended, unless that has been said.
  /// A server's "Black resigns." gives way to our own words, which are in the language.
  private func closingWords(at beat: Beat, isLast: Bool) -> (comment: String?, outcome: String?) {
    var paragraphs = beat.comment?.split(separator: "\n") ?? []
    var outcome: String?
    if subject.puzzle == nil, game.error == nil, beat.variation == nil,
      let ending = ending(afterPly: beat.ply)
    {
      let remark = ResultRemark(of: ending, tags: game.tags, words: words)
      paragraphs.removeAll(where: remark.isAll)
      let isTold = game.mainLine[annotationAfter: beat.ply].paragraphs.contains {
        !remark.isAll(of: $0) && remark.isPart(of: $0)
      }
      let verdict = ending.winner.map { words.wins[$0] }
      let isSaid = ending.reason == words.checkmate || ending.reason == verdict
      if isLast, !isTold { outcome = [isSaid ? nil : ending.reason, verdict].asSentences }
    }
    return (paragraphs.isEmpty ? nil : paragraphs.joined(separator: " "), outcome)
  }
}

extension [String?] {
  fileprivate var asSentences: String {
    compactMap(\.self).filter { !$0.isEmpty }.enumerated().map { index, text in
      (index > 0 ? text.capitalised : text) + (text.last?.isPunctuation == true ? "" : ".")
    }.joined(separator: " ")
  }
}

extension Storyboard {
  /// Seconds from a passage's start to its speech, which lets the move's knock be heard.
  private static let breath: Double = 0.25

  package func subtitles(of passage: Passage) -> [Cue] {
    Cue.all(of: passage.paragraphs, during: times(of: passage))
  }

  private func times(of passage: Passage) -> Range<Double> {
    let end = passage.beats.upperBound
    let start = beats[passage.beats.lowerBound].start
    return start..<max(end < beats.count ? beats[end].start : duration, start)
  }

  package func speechStart(of passage: Passage) -> Double {
    let beat = beats[passage.beats.lowerBound]
    return beat.start + (beat.dragTime ?? 0) + Self.breath
  }

  /// Holds each position until it has been spoken of. A solver's time to think starts after the task.
  /// - Parameter speeches: In order, each with its seconds.
  package mutating func wait(for speeches: [(passage: Passage, seconds: Double)], thinkingTime: Double) {
    var delays = Array(repeating: 0.0, count: beats.count + 1)
    let answer = answerBeat
    for (passage, seconds) in speeches {
      // The next piece is picked up no sooner before its move than it was.
      let pickup = passage.beats.dropFirst().first { beats[$0].selection != nil && beats[$0].dragTime == nil }
      let thought = passage.beats.upperBound == answer ? thinkingTime : 0
      let due = speechStart(of: passage) + seconds + Self.breath + thought
      delays[pickup ?? passage.beats.upperBound] += max(due - times(of: passage).upperBound, 0)
    }
    var delay = 0.0
    for index in beats.indices {
      delay += delays[index]
      beats[index].start += delay
    }
    duration += delay + delays[beats.count]
  }
}

import ChessCore
import PGNKit
import Words

extension ContentSettings {
  /// A comment for a voice: the moves in it become words, and lose their numbers and signs.
  /// - Parameter review: Its better move is known, and so is said rightly in every notation.
  func spoken(comment: String, review: Review? = nil) -> String {
    let text = comment.hasSuffix(" …") ? comment.dropLast(2) : comment[...]
    let better = review?.better.map { (text: $0.written(in: shownNotation), san: $0.san) }
    let letters = pieceLetters
    var said: [String] = []
    var follows: (stop: Bool, number: Bool, check: Bool) = (false, false, false)
    for word in text.split(separator: " ") {
      let opening = word.prefix { $0 == "(" }
      let numbered = word.dropFirst(opening.count)
      let number = numbered.moveNumber
      let move = numbered[number.endIndex...].prefix {
        $0.isLetter || $0.isNumber || "-=+#@♔♕♖♗♘".contains($0)
      }
      // A square by itself reads well in English, whose letters it has.
      let isSquare = language == .english && move.count == 2 && number.isEmpty && !follows.number
      let san = better?.text == String(number + move) ? better?.san : isSquare ? nil : move.san(letters)
      // "Queen to A5, check, was better".
      if follows.check { said[said.count - 1] += "," }
      guard let san else {
        let isNumber = !number.isEmpty && number == numbered
        let isPawns = isSquare && follows.stop && Square(move) != nil
        said.append(isPawns ? String(word).capitalised : String(word))
        follows = (isNumber ? follows.stop : word.last.map(".!?".contains) == true, isNumber, false)
        continue
      }
      let lead = follows.number ? String(said.removeLast().prefix { $0 == "(" }) : ""
      let rest = numbered[move.endIndex...].drop { "!?".contains($0) }
      let name = words.spoken(san: san)
      said.append(lead + opening + (follows.stop ? name.capitalised : name) + rest)
      follows = (rest.last == ".", false, rest.isEmpty && san.last.map("+#".contains) == true)
    }
    return said.joined(separator: " ")
  }

  /// The English letter for each that a comment may have: the language's, English ones and figurines. One with
  /// two meanings, as R in French, is left out.
  private var pieceLetters: [String: String] {
    let pairs = [language.notation, .english, .figurine].flatMap { zip($0.letters, Notation.english.letters) }
    return Dictionary(pairs.map { ($0, Optional($1)) }) { $0 == $1 ? $0 : nil }.compactMapValues(\.self)
  }
}

extension String {
  /// Speech programs take a full stop before a small letter for an abbreviation's, and make no pause.
  var capitalised: String { prefix(1).uppercased() + dropFirst() }
}

extension Substring {
  /// The "12." or "12..." that it starts with, or nothing.
  var moveNumber: Substring {
    let digits = prefix { $0.isASCII && $0.isNumber }
    let dots = self[digits.endIndex...].prefix { ".…".contains($0) }
    return self[..<(digits.isEmpty || dots.isEmpty ? startIndex : dots.endIndex)]
  }

  /// In English, if it is a move.
  fileprivate func san(_ letters: [String: String]) -> String? {
    let body = prefix { !"=+#".contains($0) }
    let sign = last.flatMap { "+#".contains($0) ? String($0) : nil } ?? ""
    if ["O-O", "O-O-O", "0-0", "0-0-0"].contains(body) { return body.replacing("0", with: "O") + sign }
    let square = String(body.suffix(2))
    guard body.count <= 7, Square(square)?.description == square else { return nil }
    let lead = body.dropLast(2)
    if lead == "@" || lead == "P@" { return "P@" + square + sign }
    // Russian's king has two letters, and the first is its knight's.
    for letter in [lead.prefix(2), lead.prefix(1)] {
      guard let piece = letters[String(letter)] else { continue }
      let way = lead.dropFirst(letter.count)
      return way == "@" || way.allSatisfy("abcdefgh12345678x".contains) ? piece + way + square + sign : nil
    }
    guard lead.isEmpty || lead.dropFirst() == "x" && lead.first.map("abcdefgh".contains) == true else {
      return nil
    }
    let promotion = self[body.endIndex...].dropLast(sign.count)
    guard !promotion.isEmpty else { return String(body) + sign }
    return letters[String(promotion.dropFirst())].map { "\(body)=\($0)\(sign)" }
  }
}

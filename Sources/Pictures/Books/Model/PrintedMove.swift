import ChessCore
import PGNKit
import Storyboards
import Words

/// A move with its signs, as one word: "⌓12...Nf6!?⩲".
struct PrintedMove {
  /// The glyphs that are printed with another's sign: Black's with White's, and higher degrees with lower.
  private static let twins: [UInt8: UInt8] = [
    8: 7, 12: 10, 20: 18, 21: 19, 33: 32, 37: 36, 41: 40, 45: 44, 133: 132, 139: 138, 144: 10,
  ]

  private let number: String
  private let move: String
  private let prefix: String
  private let suffix: String

  init(_ node: Node, in position: Position, notation: Notation) {
    let nags = node.annotation.nags
    let listed = ListedMove(node.ply.move, in: position, nags: nags, notation: notation)
    number = position.moveLabel
    move = listed.text
    func sign(_ nag: NAG) -> String? { NAG(rawValue: Self.twins[nag.rawValue] ?? nag.rawValue).symbol }
    // Letters, as in "RR", must not run into the move's.
    prefix = nags.filter(\.precedesMove).compactMap(sign).map { $0.count > 1 ? $0 + "\u{A0}" : $0 }.joined()
    suffix = nags.filter { !$0.judgesMove && !$0.precedesMove }.compactMap(sign).joined()
  }

  /// For a caption: "12...Nf6!?".
  var name: String { number + move }

  func text(isNumbered: Bool) -> String {
    // A check must not run into a sign that starts like one: "Qc5+ +−".
    let gap = move.last == "+" && suffix.first.map("+−=".contains) == true ? "\u{A0}" : ""
    return prefix + (isNumbered ? number : "") + move + gap + suffix
  }
}

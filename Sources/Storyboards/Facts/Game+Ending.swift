import ChessCore
import PGNKit

extension Game {
  /// How the game ended: by the board if it says, else by the result and what the file tells of it.
  package var ending: Ending? {
    let status = status
    switch status {
    case .checkmate(let winner): return Ending(winner: winner, reason: "Checkmate")
    case .stalemate: return Ending(winner: nil, reason: "Stalemate")
    case .variantEnd(let winner):
      return Ending(winner: winner, reason: winner == nil ? "Draw" : start.position.variant.goal)
    case .draw(let reason) where result?.winner == nil:
      return Ending(winner: nil, reason: reason.name(isClaim: false))
    default: break
    }
    guard let result else { return nil }
    let termination = tags["Termination"]?.lowercased() ?? ""
    // chess.com writes "NAME won by resignation", and a name may hold any word.
    let words = termination.split(separator: " ")
    let told = termination.contains(" won ") ? words.suffix(3).drop { $0 != "won" } : words[...]
    let remark =
      mainLine.nodes.last?.annotation.comment.flatMap { $0.utf8.count < 60 ? $0.lowercased() : nil } ?? ""
    let clues = told.joined(separator: " ") + " " + remark
    // A comment may use these words in passing, so those that contradict the result do not count.
    let causes = [
      result.winner == nil ? ("agree", "Draw agreed") : ("resign", "Resignation"),
      ("on time", "On time"), ("time forfeit", "On time"), ("timeout", "On time"),
      ("abandon", "Abandoned"), ("adjudicat", "Adjudication"), ("infraction", "Forfeit"),
    ]
    if let cause = causes.first(where: { clues.contains($0.0) }) {
      return Ending(winner: result.winner, reason: cause.1)
    }
    if let winner = result.winner {
      // Lichess calls a resignation "Normal".
      return Ending(winner: winner, reason: termination == "normal" ? "Resignation" : "\(winner.name) wins")
    }
    if case .claimableDraw(let reason) = status {
      return Ending(winner: nil, reason: reason.name(isClaim: true))
    }
    return Ending(winner: nil, reason: "Draw")
  }
}

extension Status.DrawReason {
  func name(isClaim: Bool) -> String {
    switch self {
    case .insufficientMaterial: "Insufficient material"
    case .repetition: isClaim ? "Threefold repetition" : "Fivefold repetition"
    case .moveRule: isClaim ? "Fifty-move rule" : "75-move rule"
    }
  }
}

extension Variant {
  fileprivate var goal: String {
    switch self {
    case .atomic: "King exploded"
    case .antichess: "No moves left"
    case .horde: "Horde destroyed"
    case .threeCheck: "Third check"
    case .kingOfTheHill: "King of the hill"
    case .racingKings: "Race won"
    case .standard, .chess960, .crazyhouse: "Checkmate"
    }
  }
}

import Animator
import ChessCore
import Drawing
import JSON
import Storyboards
import Words

/// What the script is told. `types.js` describes each of these.
extension JSON {
  private static let curveSteps: Int = 48

  /// The spring, as evenly timed thousandths of the way.
  init(motionOf timing: TimingSettings) {
    let length = timing.slide > 0 ? timing.easing.settlingTime(duration: timing.slide, tolerance: 0.001) : 0
    let curve = (0..<Self.curveSteps).map {
      timing.easing.progress(at: length * Double($0) / Double(Self.curveSteps), duration: timing.slide)
    }
    self = ["length": JSON(length.thousandths), "curve": JSON(curve.map(\.thousandths) + [1000])]
  }

  init(controlsIn words: any Words) {
    let own = words.player
    let entries: KeyValuePairs<String, String> = [
      "first": own.first, "previous": own.previous, "next": own.next, "last": own.last, "play": own.play,
      "pause": own.pause, "flip": own.flip, "hint": own.hint, "right": own.right, "wrong": own.wrong,
      "choosePiece": own.choosePiece, "solution": words.solution, "solved": words.solved,
      "moves": words.moves,
      "whiteBelow": words.seenFrom.white, "blackBelow": words.seenFrom.black,
    ]
    self = .object(entries.map { KeyedValue($0, .string($1)) })
  }

  /// - Parameter shape: Gives a piece's index among the shapes.
  init(_ quiz: Quiz, words: any Words, shape: (Piece) throws -> Int) rethrows {
    let turns = quiz.turns.map { turn in
      let right = turn.tries.compactMap { move in move.beat.map { KeyedValue(move.key, JSON($0)) } }
      return KeyedValue(
        String(turn.beat),
        [
          "legal": .string(turn.tries.map(\.key).joined(separator: " ")), "right": .object(right),
          "pickups": .object(turn.pickups.map { KeyedValue($0.square.description, JSON($0.beat)) }),
          "hintSquare": JSON(turn.hint.square?.description), "hint": .string(turn.hint.words),
          "answer": JSON(turn.answer),
        ])
    }
    let pieces = try Piece.allCases.map { piece in
      let name = words.side[piece.side] + words.colon + words.name(of: piece.kind)
      return KeyedValue(piece.letterInFEN, ["name": .string(name), "shape": JSON(try shape(piece))])
    }
    self = [
      "turns": .object(turns),
      "replies": .object(quiz.replies.map { KeyedValue(String($0.from), JSON($0.to)) }),
      "pieces": .object(pieces),
    ]
  }
}

extension Quiz.Try {
  /// "d2d8", "e7e8Q", and for a drop "--f3N".
  fileprivate var key: String { (from?.description ?? "--") + to.description + (piece?.letterInFEN ?? "") }
}

extension Piece {
  fileprivate var letterInFEN: String { String(Unicode.Scalar(fenLetter)) }
}

extension Double {
  var thousandths: Int { Int(saturating: (self * 1000).rounded()) }
}

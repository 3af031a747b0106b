import ChessCore

extension Storyboard {
  /// The seconds that pieces take from one game to the next.
  static let arrivalTime: Double = 0.5

  /// Lets the pieces slide in from where another storyboard left them on the screen.
  package mutating func follow(_ previous: Storyboard) {
    let left = previous.beats[previous.beats.count - 1].position.board
    var board = left
    if previous.orientation != orientation {
      for (square, opposite) in zip(Square.allCases, Square.allCases.reversed()) {
        board[square] = left[opposite]
      }
    }
    arrival = beats[0].lineup.following(board, lastMove: nil)
    // What marks a piece waits until that is there.
    var unmarked = beats[0]
    unmarked.check = nil
    unmarked.lastMove = []
    unmarked.badges = []
    unmarked.review = nil
    unmarked.markings = []
    beats.insert(unmarked, at: 0)
    for index in beats.indices.dropFirst() { beats[index].start += Self.arrivalTime }
    duration += Self.arrivalTime
  }
}

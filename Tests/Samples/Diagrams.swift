import ChessMedia

let emptyFEN = "8/8/8/8/8/8/8/8 w - - 0 1"
/// Squares of 20 pixels in two greys.
let greyLook = "size=160 bare hide=coordinates light=#d0d0d0 dark=#a0a0a0"

func diagram(_ fen: String = emptyFEN, _ options: String = "") throws -> Pixels {
  try Game(start: position(fen)).still("\(greyLook) \(options)")
}

extension Pixels {
  func color(_ name: String, x: Int = 10, y: Int = 10) throws -> UInt32 {
    let square = try square(name)
    return self[square.file * 20 + x, (7 - square.rank) * 20 + y]
  }

  func squares(unlike other: Pixels) -> [String] {
    Square.allCases.filter { square in
      (0..<400).contains {
        let (x, y) = (square.file * 20 + $0 % 20, (7 - square.rank) * 20 + $0 / 20)
        return Pixels.distance(self[x, y], other[x, y]) > 24
      }
    }.map(\.description).sorted()
  }
}

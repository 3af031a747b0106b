/// Why a text is not a FEN.
public struct FENError: Error, Hashable, Sendable, CustomStringConvertible {
  /// What is wrong, quoting the offending part.
  public let description: String
}

extension Setup {
  /// Reads a FEN. Only the board is required, and underscores may stand for spaces. X-FEN and
  /// Shredder castling rights, pockets and check counts are understood. Without a castling field, a king
  /// and rook on their usual squares may castle.
  /// - Throws: `FENError`, which names the field at fault.
  public init(fen: some StringProtocol) throws(FENError) {
    var reader = FENReader(fen)
    self = try reader.read()
    if let extra = reader.fields.first {
      throw FENError(description: "unexpected \(excerpt(extra)) after the FEN")
    }
  }

  /// Reads the FEN that a line starts with and returns the text after it, such as EPD operations.
  package static func reading(lineStart line: some StringProtocol) throws(FENError) -> (Setup, rest: String) {
    var reader = FENReader(line)
    let setup = try reader.read()
    return (
      setup, reader.fields.first.map { String(decoding: reader.text[$0.startIndex...], as: UTF8.self) } ?? ""
    )
  }
}

private func excerpt(_ bytes: ArraySlice<UInt8>) -> String {
  "\"\(String(decoding: bytes.prefix(24), as: UTF8.self))\(bytes.count > 24 ? "…" : "")\""
}

private struct FENReader {
  typealias Field = ArraySlice<UInt8>

  let text: [UInt8]
  var fields: ArraySlice<Field>
  private var setup: Setup = Setup()

  init(_ fen: some StringProtocol) {
    let bytes = Array(fen.utf8)
    text = bytes.allSatisfy { $0 < 0x80 } ? bytes : Array(PasteDamage.repair(fen).utf8)
    fields = text.split { $0 <= UInt8(ascii: " ") || $0 == UInt8(ascii: "_") || $0 == UInt8(ascii: ";") }[...]
  }

  mutating func read() throws(FENError) -> Setup {
    guard let placement = fields.popFirst() else { throw FENError(description: "the FEN is empty") }
    try readPlacement(placement)
    try readTurn()
    try readCastling()
    try readEnPassant()
    try readCheckCounts()
    if let clock = try readCounter() { setup.halfmoveClock = clock }
    if let number = try readCounter() { setup.moveNumber = max(number, 1) }
    try readCheckCounts()
    return setup
  }

  private mutating func readPlacement(_ field: Field) throws(FENError) {
    var board: Field = field
    var pocket: Field?
    if field.last == UInt8(ascii: "]"), let open = field.firstIndex(of: UInt8(ascii: "[")) {
      board = field[..<open]
      pocket = field[(open + 1)...].dropLast()
    }
    var ranks = board.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false)
    if ranks.count == 9, pocket == nil, !ranks[8].contains(where: \.isDigit) {
      // A slash with nothing after it is a slip more often than an empty pocket.
      pocket = ranks.popLast().flatMap { $0.isEmpty ? nil : $0 }
    }
    guard ranks.count == 8 else {
      throw FENError(description: "a FEN has 8 ranks, but \(excerpt(board)) has \(ranks.count)")
    }
    for (row, rank) in ranks.enumerated() { try readRank(rank, number: 8 - row) }
    guard let pocket else { return }
    var pockets = Pockets()
    for letter in pocket where letter != UInt8(ascii: "-") {
      guard let piece = Piece(fenLetter: letter), piece.kind != .king else {
        throw FENError(description: "the pocket \(excerpt(pocket)) may hold only P, N, B, R and Q")
      }
      pockets[piece] += 1
    }
    setup.pockets = pockets
  }

  private mutating func readRank(_ text: Field, number: Int) throws(FENError) {
    var file = 0
    for byte in text {
      if byte.isDigit, byte != UInt8(ascii: "0") {
        file += Int(byte - UInt8(ascii: "0"))
      } else if let piece = Piece(fenLetter: byte) {
        if let square = Square(file: file, rank: number - 1) { setup.board[square] = piece }
        file += 1
      } else if byte == UInt8(ascii: "~"), let square = Square(file: file - 1, rank: number - 1) {
        setup.promoted |= Bitboard(square)
      } else {
        throw FENError(
          description: "rank \(number), \(excerpt(text)), has a character that is no piece or count")
      }
    }
    guard file == 8 else {
      throw FENError(description: "rank \(number), \(excerpt(text)), has \(file) squares instead of 8")
    }
  }

  private mutating func readTurn() throws(FENError) {
    guard let field = fields.popFirst() else { return }
    switch String(decoding: field, as: UTF8.self).lowercased() {
    case "w", "white", "-": setup.turn = .white
    case "b", "black": setup.turn = .black
    default: throw FENError(description: "the side to move is \(excerpt(field)); write w or b")
    }
  }

  /// Whether the next field is absent or one of the later, numeric ones.
  private var isAtCounters: Bool { fields.first?.first.map { $0.isDigit || $0 == UInt8(ascii: "+") } ?? true }

  private mutating func readCastling() throws(FENError) {
    let board = setup.board
    guard !isAtCounters, let field = fields.popFirst() else {
      for side in Side.allCases where board.king(of: side)?.file == 4 {
        setup.castlingRooks |= (Bitboard.file(0) | .file(7)) & .rank(side.homeRank)
      }
      setup.castlingRooks = setup.usableCastlingRooks
      return
    }
    for letter in field where letter != UInt8(ascii: "-") {
      let side: Side = letter & 0x20 == 0 ? .white : .black
      let rooks = board.squares(of: Piece(side, .rook)) & .rank(side.homeRank)
      let kingFile = board.king(of: side)?.file ?? 4
      switch letter | 0x20 {
      case UInt8(ascii: "k"):
        if let rook = rooks.last, rook.file > kingFile { setup.castlingRooks |= Bitboard(rook) }
      case UInt8(ascii: "q"):
        if let rook = rooks.first, rook.file < kingFile { setup.castlingRooks |= Bitboard(rook) }
      case UInt8(ascii: "a")...UInt8(ascii: "h"):
        setup.castlingRooks |= rooks & .file(Int((letter | 0x20) - UInt8(ascii: "a")))
      default:
        throw FENError(description: "the castling rights are \(excerpt(field)); write KQkq, rook files or -")
      }
    }
  }

  private mutating func readEnPassant() throws(FENError) {
    guard !isAtCounters, let field = fields.popFirst(), field != [UInt8(ascii: "-")] else { return }
    setup.enPassant = Square(String(decoding: field, as: UTF8.self))
    if setup.enPassant == nil {
      throw FENError(description: "the en passant square is \(excerpt(field)); write a square or -")
    }
  }

  private mutating func readCounter() throws(FENError) -> Int? {
    if fields.first == [UInt8(ascii: "-")] { return fields.popFirst().map { _ in 0 } }
    guard let field = fields.first, field.allSatisfy(\.isDigit) else { return nil }
    fields.removeFirst()
    guard let value = Int(String(decoding: field, as: UTF8.self)), value <= Setup.counterLimit else {
      throw FENError(description: "the move counter \(excerpt(field)) is above \(Setup.counterLimit)")
    }
    return value
  }

  /// `3+3` counts the checks left to give, Lichess's `+0+0` those given.
  private mutating func readCheckCounts() throws(FENError) {
    guard isAtCounters, let field = fields.first, field.contains(UInt8(ascii: "+")) else { return }
    fields.removeFirst()
    let counts = field.split(separator: UInt8(ascii: "+")).map {
      UInt8(String(decoding: $0, as: UTF8.self)) ?? .max
    }
    guard counts.count == 2, counts.allSatisfy({ $0 <= 3 }) else {
      throw FENError(description: "the check counts are \(excerpt(field)); write them like 3+3 or +0+0")
    }
    let areGiven = field.first == UInt8(ascii: "+")
    setup.remainingChecks = BySide { areGiven ? 3 - counts[Int($0.rawValue)] : counts[Int($0.rawValue)] }
  }
}

/// One deflate block's Huffman tables. Fixed in advance, they let parts of an image be coded once and joined in
/// any order.
struct DeflateCode {
  enum Phrase {
    case literal(UInt8)
    case match(length: Int, distance: Int)
  }

  /// How often each symbol occurs.
  struct Counts {
    fileprivate var symbols: [Int]
    fileprivate var distances: [Int]

    /// For a code of only what is added. A block has an end, and a table two entries at least.
    init() {
      symbols = (0..<286).map { $0 == 256 ? 1 : 0 }
      distances = (0..<30).map { $0 < 2 ? 1 : 0 }
    }

    /// Gives a code to every match, and to every literal below a number.
    init(literals: Int) {
      symbols = (0..<286).map { $0 < literals || $0 >= 256 ? 1 : 0 }
      distances = Array(repeating: 1, count: 30)
    }

    @inline(__always) mutating func add(_ phrase: Phrase) {
      switch phrase {
      case .literal(let value):
        symbols[Int(value)] += 1
      case .match(let length, let distance):
        symbols[split(length: length).symbol] += 1
        distances[split(distance: distance).symbol] += 1
      }
    }
  }

  /// What a stream of blocks starts with.
  static let zlibHeader: [UInt8] = [0x78, 0x01]
  static let window: Int = 32768
  static let longestMatch: Int = 258

  /// The block's, with both tables.
  let header: [Bits]
  /// By the length of a match.
  let lengths: [Bits]
  private let symbols: Huffman
  private let distances: Huffman

  /// Every literal below `literals`, and every match, gets a code. The sample decides which get short ones.
  init(sample: [Phrase], literals: Int) {
    self.init(sample.reduce(into: Counts(literals: literals)) { $0.add($1) }, isLast: true)
  }

  init(_ counts: Counts, isLast: Bool) {
    let symbols = Huffman(counts: counts.symbols, longest: 15)
    self.symbols = symbols
    distances = Huffman(counts: counts.distances, longest: 15)
    lengths = (0...Self.longestMatch).map { Self.split(length: max($0, 3)) }.map {
      symbols.codes[$0.symbol] + $0.extra
    }
    header = Self.header(codeLengths: (symbols.codes + distances.codes).map(\.count), isLast: isLast)
  }

  var end: Bits { symbols.codes[256] }

  @inline(__always) func bits(distance: Int) -> Bits {
    let (symbol, extra) = Self.split(distance: distance)
    return distances.codes[symbol] + extra
  }

  @inline(__always) func bits(_ token: Phrase) -> Bits {
    switch token {
    case .literal(let value): symbols.codes[Int(value)]
    case .match(let length, let distance): lengths[length] + bits(distance: distance)
    }
  }

  private static func split(length: Int) -> (symbol: Int, extra: Bits) {
    length == longestMatch ? (285, Bits()) : split(length - 3, keeping: 2, firstSymbol: 257)
  }

  private static func split(distance: Int) -> (symbol: Int, extra: Bits) {
    split(distance - 1, keeping: 1, firstSymbol: 0)
  }

  /// Deflate's ranges are a small float: the symbol holds the exponent and `kept` bits, the rest follow.
  private static func split(_ value: Int, keeping kept: Int, firstSymbol: Int) -> (symbol: Int, extra: Bits) {
    let spare = max(Int.bitWidth &- value.leadingZeroBitCount &- 1 &- kept, 0)
    return (
      firstSymbol &+ spare &<< kept &+ value &>> spare,
      Bits(value: UInt64(truncatingIfNeeded: value & (1 &<< spare &- 1)), count: spare)
    )
  }

  private static func header(codeLengths: [Int], isLast: Bool) -> [Bits] {
    var steps: [(symbol: Int, extra: Bits)] = []
    var rest: ArraySlice<Int> = codeLengths[...]
    while let first = rest.first {
      let zeros = rest.prefix(138).prefix { $0 == 0 }.count
      steps.append(zeros >= 11 ? (18, Bits(value: UInt64(zeros - 11), count: 7)) : (first, Bits()))
      rest = rest.dropFirst(zeros >= 11 ? zeros : 1)
    }
    let code = Huffman(counts: (0..<19).map { symbol in steps.count { $0.symbol == symbol } }, longest: 7)
    // A block with its own tables; all 286 symbols, 30 distances and 19 lengths.
    let fields = [(isLast ? 0b101 : 0b100, 3), (29, 5), (29, 5), (15, 4)]
    let order = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]
    let parts = (fields + order.map { (code.codes[$0].count, 3) }).map { Bits(value: UInt64($0), count: $1) }
    return (parts + steps.map { code.codes[$0.symbol] + $0.extra }).reduce(into: []) { $0.pack($1) }
  }
}

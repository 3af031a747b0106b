import TestSupport
import Testing

@testable import ChessMedia

/// Items that are chosen at random.
@Suite struct LotteryTests {
  /// The even ones are rated 2000, and the odd ones 1000.
  private static func table(_ count: Int) -> String {
    "id,FEN,Rating\n"
      + (1...count).map { "p\($0),7k/8/8/8/8/8/8/KR6 w - - 0 1,\(2000 - $0 % 2 * 1000)\n" }.joined()
  }

  private func chosen(
    _ limit: Int, seed: Int, from text: String, _ change: (inout SubjectFilter) -> Void = { _ in }
  )
    throws -> [Int]
  {
    var filter = SubjectFilter()
    (filter.limit, filter.seed) = (limit, seed)
    change(&filter)
    let reader = try SubjectReader(.text(text), filter: filter)
    var numbers: [Int] = []
    while let record = try reader.nextRecord() { numbers.append(record.number) }
    return numbers
  }

  @Test func aSeedRepeatsItsChoiceInTheFilesOrder() throws {
    let table = Self.table(500)
    let numbers = try chosen(6, seed: 1, from: table)
    #expect(numbers == numbers.sorted() && Set(numbers).count == 6)
    #expect(try numbers == chosen(6, seed: 1, from: table) && numbers != chosen(6, seed: 2, from: table))
    #expect(try chosen(.max, seed: .max, from: table) == Array(1...500))
  }

  @Test func eachMatchingItemIsAsLikely() throws {
    let table = Self.table(20)
    var counts: [Int: Int] = [:]
    for seed in 0..<1000 {
      for number in try chosen(3, seed: seed, from: table, { $0.ratings = 1500...2500 }) {
        counts[number, default: 0] += 1
      }
    }
    // Each expects 300, with a standard deviation of 14.5.
    #expect(counts.keys.sorted() == Array(stride(from: 2, through: 20, by: 2)))
    #expect(counts.values.allSatisfy((250...350).contains) && counts.values.reduce(0, +) == 3000)
  }

  @Test func aRangeBoundsItAndNoMatchIsAnError() throws {
    let table = Self.table(100)
    let numbers = try chosen(4, seed: 3, from: table) { $0.choice = .numbers(40...50) }
    #expect(numbers.count == 4 && numbers.allSatisfy((40...50).contains))
    #expect(throws: (any Error).self) { try chosen(4, seed: 3, from: table) { $0.ratings = 1...2 } }
  }

  @Test func aRowTooBrokenToJudgeTakesNoPlace() throws {
    let table = Self.table(2) + "p3,broken\n"
    #expect(try chosen(5, seed: 1, from: table) { $0.ratings = 0...3000 } == [1, 2, 3])
    for seed in 0..<20 {
      #expect(try chosen(2, seed: seed, from: table) { $0.ratings = 0...3000 }.starts(with: [1, 2]))
    }
  }

  @Test(arguments: ["thumbnails games.pgn -o out/", "info games.pgn", "book games.pgn", "games.pgn"])
  func itNeedsALimit(line: String) throws {
    let finished = try Workspace().run(line + " --random 1")
    #expect(finished.status == 2 && finished.errors.contains("--random needs --limit"))
  }
}

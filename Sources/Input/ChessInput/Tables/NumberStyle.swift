/// How the numbers of one table are written: with a decimal point or a comma, and the other between thousands.
struct NumberStyle {
  /// A number that could be read in two ways.
  struct Ambiguity: Error {
    let index: Int
    let reason: String
  }

  private let decimalMark: Character

  /// - Parameter delimiter: Spreadsheets divide cells with a semicolon where the comma is the decimal mark.
  init(of cells: [String], dividedBy delimiter: UInt8?) throws(Ambiguity) {
    let numbers = cells.map(Self.bare)
    func isDecimal(_ mark: Character) -> Bool {
      numbers.contains { $0.last(where: ".,".contains) == mark && !Self.isGrouped($0, by: mark) }
    }
    if let mark = ".,".first(where: isDecimal) {
      decimalMark = mark
      return
    }
    // Every mark has three digits after it.
    decimalMark = delimiter == UInt8(ascii: ";") ? "," : "."
    let other: Character = decimalMark == "." ? "," : "."
    guard delimiter != UInt8(ascii: ","), numbers.allSatisfy({ $0.count { $0 == other } < 2 }),
      let index = numbers.firstIndex(where: { $0.contains(other) })
    else { return }
    throw Ambiguity(
      index: index,
      reason: "\(numbers[index]) may be thousands or a fraction; save the table with commas between its cells"
    )
  }

  func value(of cell: String) -> Double? {
    let number = Self.bare(cell)
    let grouping: Character = decimalMark == "." ? "," : "."
    let whole = String(number.prefix { $0 != decimalMark })
    guard !number.contains(grouping) || Self.isGrouped(whole, by: grouping), !number.contains("x") else {
      return nil
    }
    return Double(String(number.filter { $0 != grouping }.map { $0 == "," ? "." : $0 }))
  }

  static func isNumber(_ cell: String) -> Bool { Double(bare(cell).filter { $0 != "," }) != nil }

  /// Whether it is empty, or how programs write that there is no value.
  static func isMissing(_ cell: String) -> Bool {
    ["", "-", "na", "n/a", "#n/a", "nan", "none", "null", "<na>"].contains(cell.lowercased())
  }

  /// Without a percent sign, and without what some countries put between thousands.
  private static func bare(_ cell: String) -> String {
    String(cell.map { $0 == "−" ? "-" : $0 }.filter { !$0.isWhitespace && !"%'’".contains($0) })
  }

  /// "1,234,567", but not "0,125" or "1234,567".
  private static func isGrouped(_ number: String, by mark: Character) -> Bool {
    let groups = number.drop(while: "+-".contains).split(separator: mark, omittingEmptySubsequences: false)
    return (1...3).contains(groups[0].count) && groups[0].first != "0"
      && groups.dropFirst().allSatisfy { $0.count == 3 } && groups.joined().allSatisfy(\.isNumber)
  }
}

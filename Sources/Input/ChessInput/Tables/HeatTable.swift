import ChessCore
import PGNKit
import Streams

extension HeatMap {
  /// Bytes in a file.
  private static let limit: Int = 1 << 20

  /// Reads eight rows of eight numbers with rank 8 first, or rows of `square,value`, as spreadsheets save them.
  /// - Throws: If the file cannot be read, or a `Diagnostic` that names the line that is wrong.
  public init(contentsOfFile path: String) throws {
    self = try HeatTable(Window.wholeText(ofFile: path, limit: Self.limit), file: path).map()
  }

  /// Reads what such a file holds.
  /// - Throws: A `Diagnostic` that names the line that is wrong.
  public init(text: String) throws(Diagnostic) {
    self = try HeatTable(Array(text.utf8.prefix(Self.limit)), file: "<text>").map()
  }
}

/// The cells of a heat map's file, and the two shapes that they can have.
private struct HeatTable {
  private struct Cell {
    let text: String
    let row: TextRow
    let offset: Int

    func fault(_ reason: String) -> Diagnostic { row.fault(at: offset, reason) }
  }

  private static let shapes: String = "a heat map is eight rows of eight numbers, or rows of square,value"

  private let rows: [[Cell]]
  /// Nil for spaces.
  private let delimiter: UInt8?
  private let start: TextRow

  init(_ bytes: [UInt8], file: String) {
    let text = String(decoding: LegacyText(bytes)?.utf8 ?? bytes, as: UTF8.self)
    let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).enumerated()
      .map { TextRow(file: file, line: $0 + 1, bytes: Array($1.utf8)) }
      .filter { row in
        // A row of empty cells is a rank without values.
        let isComment = row.isBlank && !row.bytes.contains(where: ",;\t|".utf8.contains)
        return !isComment && !row.bytes.starts(with: "# ".utf8) && !row.bytes.starts(with: "sep=".utf8)
      }
    start = lines.first ?? TextRow(file: file, line: 1, bytes: [])
    // Where the others divide the cells, commas are in the numbers.
    let delimiter = "\t;|,".utf8.first { byte in lines.count { $0.bytes.contains(byte) } * 2 > lines.count }
    self.delimiter = delimiter
    let all: [[Cell]] = lines.map { row in
      let ranges =
        delimiter.map { CSV(delimiter: $0).cells(of: row.bytes) }
        ?? row.bytes.split { $0 <= UInt8(ascii: " ") }.map(\.indices)
      return ranges.map { Cell(text: CSV.text(of: row.bytes[$0]), row: row, offset: $0.lowerBound) }
    }
    rows = Self.withoutTitlesAndTotals(all)
  }

  /// Less the lines of words above the table, and the sums that a pivot table has below it and at its right.
  private static func withoutTitlesAndTotals(_ all: [[Cell]]) -> [[Cell]] {
    func isTotal(_ cell: Cell?) -> Bool { cell.map { CSV.key($0.text).hasSuffix("total") } ?? false }
    func isData(_ row: [Cell]) -> Bool {
      labels(in: row.filter { !isTotal($0) }) != nil || row.count { NumberStyle.isNumber($0.text) } > 1
        || row.prefix(2).contains { Square($0.text) != nil }
    }
    let first = all.firstIndex(where: isData) ?? 0
    let hasTitle = all[..<first].joined().contains {
      !NumberStyle.isMissing($0.text) && !NumberStyle.isNumber($0.text)
    }
    var rows = Array(all[(hasTitle ? first : 0)...])
    if isTotal(rows.last?.first) { rows.removeLast() }
    return isTotal(rows.first?.last) ? rows.map { $0.count > 1 ? $0.dropLast() : $0 } : rows
  }

  func map() throws(Diagnostic) -> HeatMap {
    let column = rows.lazy.compactMap { $0.prefix(2).firstIndex { Square($0.text) != nil } }.first
    let cells = if let column { try listed(in: column) } else { try grid() }
    let style: NumberStyle
    do { style = try NumberStyle(of: cells.map(\.cell.text), dividedBy: delimiter) } catch {
      throw cells[error.index].cell.fault(error.reason)
    }
    var map = HeatMap()
    for (square, cell) in cells where !NumberStyle.isMissing(cell.text) {
      map[square] = style.value(of: cell.text)
      if map[square] == nil { throw cell.fault("\"\(Diagnostic.excerpt(cell.text))\" is not a number") }
    }
    guard map.range != nil else { throw start.fault("no square has a value; \(Self.shapes)") }
    return map
  }

  /// Rows of a square and its value in either order, or of both after a data frame's index.
  private func listed(in column: Int) throws(Diagnostic) -> [(square: Square, cell: Cell)] {
    var cells: [(square: Square, cell: Cell)] = []
    for row in rows where row.contains(where: { !$0.text.isEmpty }) {
      let name = row[min(column, row.count - 1)]
      guard let square = Square(name.text) else {
        throw name.fault("\"\(Diagnostic.excerpt(name.text))\" is not a square")
      }
      if let earlier = cells.first(where: { $0.square == square }) {
        throw name.fault("\(square) has a value already, in line \(earlier.cell.row.line)")
      }
      if let extra = row.dropFirst(column + 2).first(where: { !$0.text.isEmpty }) {
        throw extra.fault("\(square) has more than one value")
      }
      guard row.count > 1 else { throw name.fault("\(square) has no value; \(Self.shapes)") }
      cells.append((square, row[row.count > column + 1 ? column + 1 : 0]))
    }
    return cells
  }

  /// Eight rows of eight. Files and ranks that label them count, in any order and either way round.
  private func grid() throws(Diagnostic) -> [(square: Square, cell: Cell)] {
    func isEmpty(_ row: [Cell]) -> Bool { row.allSatisfy(\.text.isEmpty) }
    var body = rows[...]
    while body.count > 8, let last = body.last, isEmpty(last) { body.removeLast() }
    let header = body.count == 9 ? body.first.flatMap(Self.labels) : nil
    if header != nil { body.removeFirst() }
    let footer = body.count == 9 ? body.last.flatMap(Self.labels) : nil
    if footer != nil { body.removeLast() }
    let names = body.map { $0.first?.text.lowercased() ?? "" }
    let isLabelled = body.allSatisfy { $0.count > 8 } && Self.isAxis(names)
    var cells: [(square: Square, cell: Cell)] = []
    for (y, row) in body.enumerated() {
      let values = row.dropFirst(isLabelled ? 1 : 0)
      guard values.count >= 8, isEmpty(Array(values.dropFirst(8))) else {
        throw row[0].fault(
          "this row has \(values.count) \(values.count == 1 ? "cell" : "cells"); \(Self.shapes)")
      }
      guard y < 8 else { throw row[0].fault("this is a ninth row; \(Self.shapes)") }
      // A data frame numbers its rows and columns from 0, and that says nothing of the board.
      let across = (header ?? footer).flatMap { $0.contains("0") ? nil : $0 } ?? "abcdefgh".map(String.init)
      let down = isLabelled && !names.contains("0") ? names[y] : "\(8 - y)"
      for (name, cell) in zip(across, values) {
        guard let square = Square(name + down) ?? Square(down + name) else {
          throw cell.fault("the labels \(name) and \(down) name no square")
        }
        cells.append((square, cell))
      }
    }
    guard body.count == 8 else {
      throw (body.last?[0].row ?? start).fault("it has \(body.count) of the eight rows; \(Self.shapes)")
    }
    return cells
  }

  /// The names of the eight columns, if that is what a row holds.
  private static func labels(in row: [Cell]) -> [String]? {
    let names = Array(row.map { $0.text.lowercased() }.filter { !$0.isEmpty }.suffix(8))
    return isAxis(names) ? names : nil
  }

  private static func isAxis(_ names: [String]) -> Bool {
    names.count == 8 && ["abcdefgh", "12345678", "01234567"].contains(names.sorted().joined())
  }
}

import ChessCore

/// Every move of a game and its side lines in one list, each with a name that tells it from all others.
package struct MoveTree {
  /// A move, or at index 0 the start.
  package struct Entry {
    package let node: Node?
    /// The move before it in its line, or before the line. Parents come first in the list.
    package let parent: Int
    /// The number of plies from the start.
    package let ply: Int
    /// An index into `lines`.
    package let line: Int
    package let san: String
    /// The side lines that are played instead of it, as indices into `lines`.
    package fileprivate(set) var variations: [Int] = []
    /// The first entry that the same moves lead to: a side line may repeat the move that it replaces.
    fileprivate(set) var original: Int
  }

  /// The main line, or a side line.
  package struct Branch {
    package let entries: Range<Int>
    package let introduction: Annotation
    /// 0 for the main line.
    package let depth: Int
    /// The entry that it is an alternative to, and its place among that one's variations.
    let fork: (entry: Int, variation: Int)?
  }

  private struct Sibling: Hashable {
    let parent: Int
    let move: Move
  }

  private struct Likeness: Hashable {
    let ply: Int
    let san: String
    var parentSAN: String?
  }

  /// A name with a longer run of moves leaves out those that tell nothing.
  private static let longestRun: Int = 4

  package private(set) var entries: [Entry] = []
  package private(set) var lines: [Branch] = []
  let game: Game
  /// For each entry, the nearest move before it that tells it from a rival, and the entry whose landmark is
  /// needed as well.
  private var landmarks: [(move: Int, next: Int?)?] = []

  package init(_ game: Game) {
    self.game = game
    entries = [Entry(node: nil, parent: 0, ply: 0, line: 0, san: "", original: 0)]
    var originals: [Sibling: Int] = [:]
    add(game.mainLine, after: 0, fork: nil, depth: 0, originals: &originals)
    findLandmarks()
  }

  private mutating func add(
    _ line: Line, after start: Int, fork: (entry: Int, variation: Int)?, depth: Int,
    originals: inout [Sibling: Int]
  ) {
    let indices = entries.count..<entries.count + line.nodes.count
    let number = lines.count
    lines.append(Branch(entries: indices, introduction: line.introduction, depth: depth, fork: fork))
    for (index, node) in zip(indices, line.nodes) {
      let parent = index == indices.lowerBound ? start : index - 1
      let sibling = Sibling(parent: entries[parent].original, move: node.ply.move)
      let original = originals[sibling] ?? index
      originals[sibling] = original
      entries.append(
        Entry(
          node: node, parent: parent, ply: entries[parent].ply + 1, line: number,
          san: position(after: parent).san(of: node.ply.move), original: original))
    }
    for (index, node) in zip(indices, line.nodes) {
      for (place, variation) in node.variations.enumerated() {
        entries[index].variations.append(lines.count)
        add(
          variation, after: entries[index].parent, fork: (index, place), depth: depth + 1,
          originals: &originals)
      }
    }
  }

  /// A rival is the same move at the same number in another line. Either the move before it differs, and
  /// tells them apart, or that one is a rival too, and has its own landmarks.
  private mutating func findLandmarks() {
    func likeness(_ index: Int, withParent: Bool) -> Likeness {
      let entry = entries[index]
      let parentSAN = withParent ? entries[entry.parent].san.withoutCheck : nil
      return Likeness(ply: entry.ply, san: entry.san.withoutCheck, parentSAN: parentSAN)
    }
    var counts: [Likeness: Int] = [:]
    for index in entries.indices.dropFirst() where entries[index].original == index {
      for withParent in [false, true] { counts[likeness(index, withParent: withParent), default: 0] += 1 }
    }
    landmarks = [nil]
    for index in entries.indices.dropFirst() {
      let alike = counts[likeness(index, withParent: false), default: 1]
      let twins = counts[likeness(index, withParent: true), default: 1]
      let parent = entries[index].parent
      let shared = twins > 1 ? parent : nil
      landmarks.append(alike > twins ? (parent, shared) : shared.flatMap { landmarks[$0] })
    }
  }

  package func position(after index: Int) -> Position {
    entries[index].node?.ply.after.position ?? game.start.position
  }

  /// Of the move at an index. See `Position.halfMove`.
  func halfMove(of index: Int) -> Int { position(after: entries[index].parent).halfMove }

  /// "11." or "11...".
  func number(of index: Int) -> String { position(after: entries[index].parent).moveLabel }

  /// A short point that means this entry and no other.
  package func name(of index: Int) -> String {
    guard index > 0 else { return GamePoint.start.description }
    let last = entries[index].original
    var run = [last]
    var landmark = entries[last].line == 0 ? nil : landmarks[last]
    while let (move, next) = landmark {
      run.append(move)
      landmark = next.flatMap { landmarks[$0] }
    }
    let length = entries[last].ply - entries[run[run.count - 1]].ply + 1
    if length <= Self.longestRun { run = Array(sequence(first: last) { entries[$0].parent }.prefix(length)) }
    run.reverse()
    return zip([nil] + run, run).map { previous, index in
      let isReply =
        previous == entries[index].parent && halfMove(of: index) == halfMove(of: entries[index].parent) + 1
        && !halfMove(of: index).isMultiple(of: 2)
      return (isReply ? "" : number(of: index)) + entries[index].san
    }.joined(separator: " ")
  }

  /// The moves as PGN has them: each, then the lines that are played instead of it.
  package func inReadingOrder(_ line: Int = 0) -> [Int] {
    lines[line].entries.flatMap { [$0] + entries[$0].variations.flatMap(inReadingOrder) }
  }
}

extension String {
  /// Of a move in SAN.
  var withoutCheck: String { hasSuffix("+") || hasSuffix("#") ? String(dropLast()) : self }
}

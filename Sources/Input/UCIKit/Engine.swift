import ChessCore
import Streams
import Threads

/// A UCI engine, running as a child process that ends with this object. Searches from several threads
/// take turns.
public final class Engine: @unchecked Sendable {
  /// How long an engine is waited for, in seconds.
  package struct Patience: Sendable {
    /// Past its time, before it is told to stop.
    package var margin: Double = 1
    /// Past its time or without a word, before it is given up.
    package var silence: Double = 10
    /// For its first `readyok`, before which it may load a network.
    package var warmUp: Double = 120
    /// For one search by depth, however much it says.
    package var longestSearch: Double = 3600

    package init() {}
  }

  /// What the engine calls itself.
  public private(set) var name: String

  private let conversation: Conversation
  private let patience: Patience
  private let monitor: Monitor = Monitor()
  /// By lower-case name: the choices of each option, and the values that have been set.
  private var options: [String: [String]] = [:]
  private var values: [String: String] = [:]
  private var hasBeenReady: Bool = false

  /// Starts an engine and shakes hands.
  /// - Parameter program: A path, or a name to look for on the PATH and among the system's games.
  /// - Throws: `EngineError` if it is missing or does not speak UCI.
  public convenience init(_ program: String) throws(EngineError) {
    try self.init(program, patience: Patience())
  }

  package init(_ program: String, patience: Patience) throws(EngineError) {
    self.patience = patience
    conversation = try Conversation(program: program)
    name = FilePath.name(of: program)
    try conversation.send(.uci)
    try wait(for: .uciOK, after: "uci", seconds: patience.silence) { reply in
      if case .name(let given) = reply, !given.isEmpty { name = String(given.prefix(100)) }
      if case .option(let name, let choices) = reply { options[name.lowercased()] = choices }
    }
  }

  /// Sets an option, such as Hash or Threads.
  /// - Throws: `EngineError` if the engine has no such option.
  public func set(_ option: String, to value: String) throws(EngineError) {
    try monitor.withLock { () throws(EngineError) in
      guard try offer(option, value) else {
        throw EngineError(engine: conversation.path, reason: "has no option \(option)")
      }
    }
  }

  /// Where it has the options: a move from its book comes without a score, and when it plays, an engine may
  /// count a draw against itself.
  package func prepareToAnalyse() throws(EngineError) {
    try monitor.withLock { () throws(EngineError) in
      for book in ["OwnBook", "Own Book", "UseBook", "Use Book"] { _ = try offer(book, "false") }
      _ = try offer("UCI_AnalyseMode", "true")
    }
  }

  /// Searches the current position of a game. Its earlier moves tell the engine about repetitions.
  /// - Parameters:
  ///   - game: A game that is not over.
  ///   - limit: When to stop.
  ///   - lines: How many candidates to ask for.
  ///   - afresh: Whether to clear what the engine remembers, so that earlier searches have no effect.
  /// - Throws: `EngineError` if no game can reach the position, or if the engine dies, stays silent, floods
  ///   its output or moves illegally.
  public func search(_ game: Playthrough, limit: SearchLimit, lines: Int = 1, afresh: Bool = false)
    throws(EngineError) -> Search
  {
    try search(from: game.start.position, plies: game.plies, limit: limit, lines: lines, afresh: afresh)
  }

  package func search(from start: Position, plies: [Ply], limit: SearchLimit, lines: Int, afresh: Bool)
    throws(EngineError) -> Search
  {
    let position = plies.last?.after.position ?? start
    // Engines crash on what no game can reach.
    let (root, moves) = Self.history(from: start, plies: plies)
    let isOver = position.legalMoves.isEmpty
    if let problem = position.engineProblem ?? root.engineProblem ?? (isOver ? "the game is over" : nil) {
      throw EngineError(engine: conversation.path, reason: "cannot search \(position.fen): \(problem)")
    }
    return try monitor.withLock { () throws(EngineError) in
      try configure(for: start, lines: lines)
      if afresh { try conversation.send(.newGame) }
      try conversation.send(.isReady)
      try wait(for: .readyOK, after: "isready", seconds: hasBeenReady ? patience.silence : patience.warmUp)
      hasBeenReady = true
      try conversation.send(.position(fen: root.fen, moves: moves), .go(limit))
      return try follow(limit, in: position)
    }
  }

  private func configure(for start: Position, lines: Int) throws(EngineError) {
    let variants: [Variant: String] = [.standard: "chess", .chess960: "chess", .threeCheck: "3check"]
    let variant = variants[start.variant] ?? start.variant.key
    let knowsVariant = options["uci_variant"]?.contains(variant) == true
    guard variant == "chess" || knowsVariant else {
      throw EngineError(
        engine: conversation.path,
        reason: "does not play \(start.variant.name); recent releases of Fairy-Stockfish do")
    }
    if knowsVariant { _ = try offer("UCI_Variant", variant) }
    let knowsChess960 = try offer("UCI_Chess960", String(start.hasChess960Castling))
    guard knowsChess960 || !start.hasChess960Castling else {
      throw EngineError(engine: conversation.path, reason: "does not play Chess960")
    }
    _ = try offer("MultiPV", String(max(lines, 1)))
  }

  /// Returns whether the engine has the option.
  private func offer(_ option: String, _ value: String) throws(EngineError) -> Bool {
    guard options[option.lowercased()] != nil else { return false }
    if values.updateValue(value, forKey: option.lowercased()) != value {
      try conversation.send(.setOption(name: option, value: value))
    }
    return true
  }

  /// Starts after the last capture, pawn move or pass: nothing before it can repeat.
  private static func history(from start: Position, plies: [Ply]) -> (root: Position, moves: [String]) {
    let last = plies.lastIndex { $0.move == .null || $0.after.position.setup.halfmoveClock == 0 }
    let root = last.map { plies[$0].after.position } ?? start
    let moves = plies[(last.map { $0 + 1 } ?? 0)...].map { ply in
      if case .castle(let king, let rook) = ply.move, start.hasChess960Castling {
        "\(king)\(rook)"
      } else {
        start.uci(of: ply.move)
      }
    }
    return (root, moves)
  }

  private func wait(
    for wanted: UCIReply, after command: String, seconds: Double, _ visit: (UCIReply) -> Void = { _ in }
  )
    throws(EngineError)
  {
    let deadline = ContinuousClock.Instant.after(seconds: seconds)
    while let reply = try conversation.receive(until: deadline) {
      if reply == wanted { return }
      visit(reply)
    }
    throw conversation.failure("did not answer \"\(command)\" within \(Int(seconds)) s")
  }

  private func follow(_ limit: SearchLimit, in position: Position) throws(EngineError) -> Search {
    let began = ContinuousClock.now
    let latest = ContinuousClock.Instant.after(seconds: patience.longestSearch)
    var deadline = ContinuousClock.Instant.after(seconds: patience.silence)
    var grace = patience.margin
    if case .moveTime(let milliseconds) = limit {
      deadline = .after(seconds: Double(milliseconds) / 1000 + patience.margin)
      grace = patience.silence - patience.margin
    }
    var infos: [Int: SearchInfo] = [:]
    var wasStopped = false
    while true {
      switch try conversation.receive(until: deadline) {
      case nil where wasStopped:
        throw conversation.failure("gave no move within \(Int(patience.silence)) s past its time")
      case nil:
        try conversation.send(.stop)
        deadline = .after(seconds: grace)
        wasStopped = true
      case .info(let info):
        // A bound only stands in until there is an exact score.
        let hasExactScore = infos[info.rank].map { $0.bound == nil } ?? false
        if info.score != nil, info.bound == nil || !hasExactScore { infos[info.rank] = info }
        // Each ply of depth takes longer than all before it, so the deeper it is, the longer it may be quiet.
        if case .depth = limit, !wasStopped {
          let searched = began.duration(to: .now) / .seconds(1)
          deadline = min(.after(seconds: max(patience.silence, 3 * searched)), latest)
        }
      case .bestMove(let text):
        guard let best = try? position.move(text), best != .null else {
          throw conversation.failure("played the illegal move \(text.prefix(20)) in \(position.fen)")
        }
        return Search(
          bestMove: best, candidates: Self.candidates(infos, best: best, in: position), wasStopped: wasStopped
        )
      default:
        break
      }
    }
  }

  private static func candidates(_ infos: [Int: SearchInfo], best: Move, in position: Position) -> [Search
    .Candidate]
  {
    infos.sorted { $0.key < $1.key }.reduce(into: []) { candidates, entry in
      let move = candidates.isEmpty ? best : entry.value.moves.first.flatMap { try? position.move($0) }
      guard let move, let score = entry.value.score, !candidates.contains(where: { $0.move == move }) else {
        return
      }
      candidates.append(
        Search.Candidate(
          move: move, evaluation: score.evaluation(turn: position.turn), depth: entry.value.depth,
          continuation: continuation(of: move, along: entry.value.moves, in: position)))
    }
  }

  /// None if the engine chose another move than its last line began with.
  private static func continuation(of first: Move, along line: [String], in start: Position) -> [Move] {
    var current = Snapshot(start)
    var moves: [Move] = []
    for text in line {
      guard let move = try? current.position.move(text), move != .null else { break }
      moves.append(move)
      current = current.ply(move).after
    }
    return moves.first == first ? Array(moves.dropFirst()) : []
  }
}

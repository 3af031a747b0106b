import CMalloc
import CairoRenderer
import ChessMedia
import PlainText

/// From the command line to the exit status.
package enum Program {
  /// 0 all done; 1 bad input or a failure; 2 wrong usage.
  package static func run(_ arguments: [UnsafePointer<CChar>?]) -> Int32 {
    let words = arguments.compactMap { $0.map(String.init(system:)) }
    Signals.install()
    QuickFonts.enable()
    let named = Subcommand.all.first { $0.name == words.first }
    let command = named ?? .game
    if command.name != Subcommand.serve.name { keepFreedMemory() }
    do {
      guard !words.isEmpty else {
        Terminal.printToStandardError(Help.short(for: nil))
        return 2
      }
      if words[0] == "help" {
        try Terminal.output(Help.whole(for: Subcommand.all.first { $0.name == words.dropFirst().first }))
        return 0
      }
      if named == nil, let error = Hints.error(forCommand: words[0]) { throw error }
      let line = try command.sort(Array(words.dropFirst(named == nil ? 0 : 1)))
      if line.assignments.contains(where: { $0.name == "help" }) {
        let wantsAll = words.contains { $0.hasPrefix("--help") }
        try Terminal.output(wantsAll ? Help.whole(for: named) : Help.short(for: named))
      } else if line.assignments.contains(where: { $0.name == "version" }) {
        try Terminal.output("pgn2gif \(pgn2gifVersion)\n")
      } else {
        if named == nil, let error = Hints.error(forCommandAmong: line.operands) { throw error }
        if let error = Hints.error(forProductIn: line.assignments) { throw error }
        try command.run(Invocation(line, for: command))
      }
      return 0
    } catch let error as UsageError {
      Terminal.report(error)
      Terminal.printToStandardError("Try \"pgn2gif \(named.map { $0.name + " " } ?? "")--help\".\n")
      return 2
    } catch is ReportedFailure {
      return 1
    } catch {
      Terminal.report(error)
      return 1
    }
  }

  /// At first glibc gives each frame's buffers back to the system, and takes a fault for every page of the next
  /// frame's. These are the limits that it would reach by itself after much larger buffers. A service runs
  /// for long, and would only hold more.
  private static func keepFreedMemory() {
    #if canImport(Glibc)
      mallopt(M_MMAP_THRESHOLD, 32 << 20)
      mallopt(M_TRIM_THRESHOLD, 64 << 20)
    #endif
  }
}

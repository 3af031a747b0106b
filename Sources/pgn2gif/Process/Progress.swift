import ChessMedia
import Streams

/// Counts the items of a batch, shows a bar on a terminal, and sums up at the end.
struct Progress {
  var (made, failed, skipped): (Int, Int, Int) = (0, 0, 0)
  private let noun: String
  private let began: Double = Stopwatch.now
  private var lastShown: Double = Stopwatch.now

  init(counting noun: String) { self.noun = noun }

  /// - Parameter share: How much is done, from 0 to 1, if that is known.
  mutating func show(share: Double?) {
    guard Terminal.isInteractive, Stopwatch.now - lastShown >= 0.1 else { return }
    lastShown = Stopwatch.now
    let (elapsed, count) = (lastShown - began, made + failed + skipped)
    var text = "\(counted(count))  \(Self.figure(Double(count) / elapsed))/s"
    if let share = share.map({ min($0, 1) }), share > 0 {
      let (filled, left) = (Int(share * 24), Int(min(elapsed * (1 - share) / share, 1e8)))
      let bar = String(repeating: "#", count: filled) + String(repeating: "-", count: 24 - filled)
      text = "[\(bar)] \(Int(share * 100))%  \(text)  \(left / 60):\((left % 60).padded(to: 2)) left"
    }
    Terminal.progress(text)
  }

  /// - Throws: `ReportedFailure` if any item failed.
  func finish() throws {
    Terminal.progress("")
    let others = [(skipped, "there already"), (failed, "failed")].filter { $0.0 > 0 }.map {
      ", \($0.0) \($0.1)"
    }
    Terminal.notice("made \(counted(made)) in \(Self.figure(Stopwatch.now - began)) s\(others.joined())")
    if failed > 0 { throw ReportedFailure() }
  }

  private func counted(_ count: Int) -> String { "\(count) \(noun)\(count == 1 ? "" : "s")" }

  private static func figure(_ value: Double) -> String {
    value >= 100 ? String(Int(value)) : "\(Int(value * 10 + 0.5) / 10).\(Int(value * 10 + 0.5) % 10)"
  }
}

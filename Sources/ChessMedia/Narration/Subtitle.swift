import PlainText
import Streams

/// Words to show during a part of an animation.
struct Subtitle: Hashable, Sendable {
  /// A kind of subtitle file, named as its extension.
  enum FileKind: String, CaseIterable, Sendable {
    /// SubRip.
    case srt
    /// WebVTT.
    case vtt

    /// The one that a file's name asks for.
    init(path: String) throws {
      guard let format = FileKind(rawValue: FilePath.suffix(of: path)) else {
        throw Value(path, of: "subtitles").refusal(expected: "a name that ends in .srt or .vtt")
      }
      self = format
    }

    /// A whole file. Nothing in a subtitle's text is read as markup.
    func text(of subtitles: [Subtitle]) -> String {
      let cues = subtitles.enumerated().map { index, subtitle in
        let lines = subtitle.lines.map(escaped).filter { !$0.allSatisfy(\.isWhitespace) }
        let times = "\(stamp(subtitle.start)) --> \(stamp(subtitle.end))"
        return ([String(index + 1), times] + lines).joined(separator: "\n") + "\n"
      }
      return ((self == .vtt ? ["WEBVTT\n"] : []) + cues).joined(separator: "\n")
    }

    private func stamp(_ seconds: Double) -> String {
      let time = Int(saturating: (seconds * 1000).rounded())
      return String(clock: time / 1000, hourDigits: 2) + (self == .srt ? "," : ".")
        + (time % 1000).padded(to: 3)
    }

    private func escaped(_ line: String) -> String {
      var text = ""
      var last: Unicode.Scalar?
      for scalar in line.printable.unicodeScalars {
        // SubRip has no escapes. An invisible word joiner breaks up what players take for tags and arrows.
        let wouldBeMarkup = last.map("<{\\&".unicodeScalars.contains) == true || last == "-" && scalar == ">"
        if self == .srt, wouldBeMarkup, scalar != " " { text += "\u{2060}" }
        text.unicodeScalars.append(scalar)
        last = scalar
      }
      return self == .vtt ? text.xmlEscaped : text
    }
  }

  /// Seconds from the animation's start.
  let start: Double
  /// The same for its end.
  let end: Double
  /// Plain text.
  let lines: [String]
}

extension Subtitle {
  init(_ cue: Cue) { self.init(start: cue.times.lowerBound, end: cue.times.upperBound, lines: cue.lines) }
}

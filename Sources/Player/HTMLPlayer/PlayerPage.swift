import BoardArt
import Books
import ChessCore
import Drawing
import Encoders
import JSON
import PlainText
import Storyboards
import Words

/// Players in the making, which share their art, their script and their style sheet.
package struct PlayerPage {
  /// What a player has besides its text.
  struct Board {
    let bounds: Rect
    let squares: Rect
    /// The opening position, for readers without scripts and for print.
    let still: String
    let fen: String
    let description: String
    let task: String?
    let showsRatings: Bool
    let json: JSON
  }

  let language: Language
  var scenery: Scenery
  private(set) var boards: [Board] = []
  private(set) var colors: (light: [(role: String, color: Color)], dark: [(role: String, color: Color)]) = (
    [], []
  )
  private var phrases: Table<String> = Table()
  private let timing: TimingSettings
  private let waitsForComments: Bool

  /// - Parameter waitsForComments: Whether playing leaves time to read them.
  package init(language: Language, timing: TimingSettings, waitsForComments: Bool, context: EncoderContext) {
    self.language = language
    self.timing = timing
    self.waitsForComments = waitsForComments
    scenery = Scenery(context: context)
  }

  /// - Parameters:
  ///   - view: From the tour's own side.
  ///   - checkpoint: Is told the share that is done, and may end the work.
  package mutating func add(
    _ tour: Tour, from view: Viewpoint, flipped: Viewpoint, checkpoint: (Double) throws -> Void
  ) throws {
    let beats = tour.storyboard.beats
    let parents = tour.stops.map(\.parent)
    var pictures: [[[Int]]] = [[], []]
    for beat in beats.indices {
      try checkpoint(Double(beat) / Double(beats.count))
      for (side, view) in [view, flipped].enumerated() {
        pictures[side].append(try scenery.picture(ofBeat: beat, from: view))
      }
    }
    let views = zip([view, flipped], pictures).map { view, lists -> JSON in
      [
        "isBlackBelow": .bool(view.light.storyboard.orientation == .black),
        "pictures": JSON(editsOf: lists, parents: parents), "blasts": view.blasts,
      ]
    }
    let descriptions = tour.stops.map { Self.phrases(of: $0.description).map { phrases.index(of: $0) } }
    let waits = beats.map { beat in
      max(
        timing.delay, (waitsForComments ? beat.comment : nil).map { TimingSettings.readingTime(of: $0) } ?? 0)
    }
    let quiz = try tour.quiz.map { quiz in
      try JSON(quiz, words: language.words) {
        try scenery.kit.shape(of: view.light.item(of: $0, on: Square.allCases[0]))
      }
    }
    let layout = view.light.layout
    let json: JSON = [
      "announcements": .array(tour.stops.map { .string($0.announcement.printable) }),
      "opening": JSON(tour.opening), "listed": JSON(tour.listedCount), "parents": JSON(parents),
      "fens": .array(beats.map { .string($0.position.fen) }),
      "descriptions": JSON(editsOf: descriptions, parents: parents),
      "waits": JSON(waits.map(\.thousandths)), "square": JSON(layout.board.bounds.width / 8),
      "views": .array(views),
      "quiz": quiz ?? .null,
    ]
    colors = (view.light.pageColors, (view.dark ?? view.light).pageColors)
    boards.append(
      Board(
        bounds: layout.bounds, squares: layout.board.bounds,
        still: scenery.elements(of: pictures[0][tour.opening]),
        fen: beats[tour.opening].position.fen, description: tour.stops[tour.opening].description,
        task: tour.task, showsRatings: view.light.shows(.ratings), json: json))
  }

  /// All that the script needs. The announcements come first, so that gzip still remembers the same comments in
  /// the text.
  var json: JSON {
    [
      "players": .array(boards.map(\.json)), "phrases": .array(phrases.values.map(JSON.string)),
      "words": JSON(controlsIn: language.words), "motion": JSON(motionOf: timing), "props": scenery.json,
    ]
  }

  /// A description in parts, of which a move changes few.
  private static func phrases(of text: String) -> [String] {
    var parts = [""]
    for scalar in text.unicodeScalars {
      parts[parts.count - 1].unicodeScalars.append(scalar)
      if scalar == "." || scalar == ";" { parts.append("") }
    }
    return parts
  }
}

import JSON
import Streams

/// What one file of a batch is and shows. A sheet's row says nothing of any one subject.
package struct ManifestRow: Equatable, Sendable {
  /// As it can be opened from the current folder, or its name in an archive.
  package let file: String
  /// The subject's place in its source, from 1.
  package private(set) var game: Int?
  /// A puzzle's, an EPD line's or a scenario's.
  package private(set) var id: String?
  /// The name of the player with the white pieces.
  package private(set) var white: String?
  /// And with the black ones.
  package private(set) var black: String?
  /// Of the position that is pictured; of an animation's first.
  package private(set) var fen: String?
  /// The side to move there.
  package private(set) var turn: Side?
  /// The side at the bottom.
  package private(set) var orientation: Side?
  /// A puzzle's moves in SAN, without numbers.
  package private(set) var solution: String?
  /// A puzzle's, or the players' average.
  package private(set) var rating: Int?
  /// A puzzle's.
  package private(set) var themes: [String] = []
  /// A description for screen readers.
  package private(set) var altText: String?
  /// In pixels.
  package let size: Look.Size
  /// The file's length.
  package let byteCount: Int
  /// The one that led to the pictured position, as "12...Nf6".
  package private(set) var move: String?
  /// What the file says of that position, unless it tells a puzzle's answer.
  package private(set) var comment: String?
  /// Where the squares lie in the image.
  package let board: Rect?

  static let columns: [String] =
    (ManifestRow(file: "", report: Report(format: .png, mediaType: "")).json.members ?? []).map(
      \.key)

  /// - Parameters:
  ///   - report: Of a request that wants alt text.
  ///   - index: Which of the report's files it is.
  ///   - wasSkipped: Whether the file is an earlier run's.
  init(file: String, report: Report, index: Int = 0, wasSkipped: Bool = false) {
    self.file = file
    altText = report.plainAltText
    let written = report.files.indices.contains(index) ? report.files[index] : nil
    size = written?.size ?? report.size
    board = written?.board
    byteCount = (wasSkipped ? FilePath.size(of: file) : nil) ?? written?.byteCount ?? 0
  }

  /// Adds what is known of the file's one subject.
  /// - Parameters:
  ///   - id: In place of its own.
  ///   - shown: Its chosen line, without what has to stay secret.
  func describing(_ subject: Subject, as id: String?, from record: Record, view: Report.View?, of shown: Game)
    -> ManifestRow
  {
    var row = self
    row.game = subject.game.number
    row.id = id ?? subject.id
    row.white = subject.game.tags.known("White")
    row.black = subject.game.tags.known("Black")
    row.fen = view?.position.fen
    row.turn = view?.position.turn
    row.orientation = view?.orientation
    row.altText = view?.altText
    if let ply = view?.ply {
      if ply > 0 {
        let before = shown.snapshot(afterPly: ply - 1).position
        row.move = before.moveLabel + before.san(of: shown.mainLine.nodes[ply - 1].ply.move)
      }
      row.comment = shown.mainLine[annotationAfter: ply].comment
    }
    row.rating = subject.puzzle?.rating ?? record.rating
    row.themes = record.themes
    let answer = subject.game.mainLine.nodes.indices.dropFirst(subject.leadIn)
    guard subject.puzzle != nil, !answer.isEmpty else { return row }
    row.solution = answer.map { subject.game.listedMove($0, in: .english).san }
      .joined(separator: " ")
    return row
  }

  package var json: JSON {
    [
      "file": .string(file), "game": JSON(game), "id": JSON(id), "white": JSON(white), "black": JSON(black),
      "fen": JSON(fen), "turn": JSON(turn?.name.lowercased()),
      "orientation": JSON(orientation?.name.lowercased()), "solution": JSON(solution), "rating": JSON(rating),
      "themes": .array(themes.map(JSON.string)), "alt": JSON(altText), "width": JSON(size.width),
      "height": JSON(size.height), "bytes": JSON(byteCount), "move": JSON(move), "comment": JSON(comment),
      "board": board.map { .array([JSON($0.x), JSON($0.y), JSON($0.width), JSON($0.height)]) } ?? .null,
    ]
  }
}

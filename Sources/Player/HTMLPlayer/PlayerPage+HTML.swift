import Books
import Drawing
import JSON
import Words

extension PlayerPage {
  /// What stands around the boards.
  package struct Form {
    /// Whether it is to be pasted into another page.
    let isFragment: Bool
    let hasHeadings: Bool
    /// A puzzle's solution is listed in any case.
    let listsMoves: Bool

    package init(isFragment: Bool, hasHeadings: Bool, listsMoves: Bool) {
      self.isFragment = isFragment
      self.hasHeadings = hasHeadings
      self.listsMoves = listsMoves
    }
  }

  /// The file. From the players' first tag to its end it has no empty line, so CommonMark takes it as one block.
  /// - Parameter book: With a chapter for each board that has been added.
  package mutating func html(with book: Book, form: Form) throws -> [UInt8] {
    let chapters = book.htmlChapters
    let hasContents = form.hasHeadings && chapters.count > 1
    let names = chapters.map { _ in scenery.kit.makeName() }
    // The page that takes a fragment has a title of its own.
    var level = form.isFragment ? 2 : 1
    var text = ""
    if hasContents, let (title, details) = book.htmlTitle {
      text += Self.heading(title, details: details, level: level)
      level += 1
    }
    if hasContents {
      let links = zip(chapters, names).map { "<li><a href=\"#\($1)\">\($0.name)</a></li>" }.joined()
      text +=
        "<nav class=\"cp-contents\" aria-label=\"\(language.words.contents.asHTML)\"><ol>\(links)</ol></nav>"
    }
    for (index, chapter) in chapters.enumerated() {
      let title = boards[index].showsRatings ? chapter.name : chapter.title
      // A title of the user's own stands above that of a lone game.
      let own = hasContents ? nil : book.htmlTitle?.title
      let heading = Self.heading(
        own ?? title, details: (own == nil ? [] : [title]) + chapter.details,
        level: form.isFragment && !hasContents ? nil : level)
      text += player(
        boards[index], chapter, id: hasContents ? names[index] : nil,
        heading: form.hasHeadings ? heading : nil,
        listsMoves: form.listsMoves)
    }
    text += """

      <script type="application/json">\(json.scriptText)</script>
      <template class="cp-shapes"><svg>\(scenery.kit.shapes.joined())</svg></template>
      <script>\(Script.code(solvesPuzzles: boards.contains { $0.task != nil }))</script></div>
      """

    let schemes = [("l", colors.light), ("d", colors.dark)].flatMap { scheme, colors in
      colors.map { "--cp-\(scheme)-\($0.role):\($0.color.hex)" }
    }
    let opening =
      "\(Maker.htmlOpenings.fragment)\" style=\"\(schemes.joined(separator: ";"))\"><style>\(Script.style)</style>"
    let title =
      form.hasHeadings ? book.title : boards[0].task == nil ? words.chessPosition : words.chessPuzzle
    var bytes = Array(((form.isFragment ? "" : head(title: title)) + opening).utf8)
    bytes += try scenery.kit.embedding(text + (form.isFragment ? "" : "\n</body></html>"))
    return bytes + Maker.html(after: bytes.count).utf8
  }

  private var words: any Words { language.words }

  private func head(title: String) -> String {
    let (light, dark) = (colors.light[0].color.hex, colors.dark[0].color.hex)
    return """
      \(Maker.htmlOpenings.page)
      <html lang="\(language.rawValue)"><head><meta charset="utf-8">
      <meta name="viewport" content="width=device-width,initial-scale=1">
      <meta name="generator" content="\(Maker.name)"><link rel="icon" href="data:,">
      <title>\(title.asHTML)</title>
      <style>body{margin:0 auto;max-width:62rem;font-family:system-ui,sans-serif}\
      @media screen{html{background:\(light)}body>.chess-players{margin:0}}\
      @media screen and (prefers-color-scheme:dark){html{background:\(dark)}}</style>
      </head><body>

      """
  }

  /// - Parameter level: Nil for a title that is to stay out of the page's outline.
  private static func heading(_ title: String, details: [String], level: Int?) -> String {
    let tag = level.map { "h\($0)" } ?? "p"
    return "<div class=\"cp-head\"><\(tag) class=\"cp-title\">\(title)</\(tag)>"
      + details.map { "<p>\($0)</p>" }.joined() + "</div>"
  }

  private func player(
    _ board: Board, _ chapter: Book.HTMLChapter, id: String?, heading: String?, listsMoves: Bool
  )
    -> String
  {
    let (whole, squares) = (board.bounds, board.squares)
    func share(_ part: Int, of whole: Int) -> String { "calc(100%*\(part)/\(whole))" }
    let place = """
      left:\(share(squares.x, of: whole.width));top:\(share(squares.y, of: whole.height));\
      width:\(share(squares.width, of: whole.width));height:\(share(squares.height, of: whole.height))
      """
    // What a template holds is not shown, spoken, printed or found.
    let text =
      board.task.map {
        "<p class=\"cp-task\">\($0.asHTML)</p>\(chapter.introduction)<template>\(chapter.moves)</template>"
      } ?? (listsMoves ? chapter.introduction + chapter.moves : "")
    let name =
      heading != nil ? chapter.name : (board.task == nil ? words.chessPosition : words.chessPuzzle).asHTML
    return """

      <div class="chess-player" role="group" aria-label="\(name)"\(id.map { " id=\"\($0)\"" } ?? "")\
      \(board.task == nil ? "" : " data-state=\"open\"") style="--cp-width:\(whole.width);--cp-height:\(whole.height)">\
      \(heading ?? "")<div class="cp-body"><div class="cp-stage" lang="\(language.rawValue)"><div class="cp-picture">\
      <svg viewBox="0 0 \(whole.width) \(whole.height)" aria-hidden="true"><g class="cp-still">\(board.still)</g></svg>\
      <div class="cp-board" role="img" data-fen="\(board.fen.asHTML)" aria-label="\(board.description.asHTML)" \
      style="\(place)"></div></div></div>\
      \(text.isEmpty ? "" : "<div class=\"cp-text\"><div class=\"cp-scroll\">\(text)</div></div>")</div></div>
      """
  }
}

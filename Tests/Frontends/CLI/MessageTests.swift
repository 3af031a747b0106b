import Foundation
import TestSupport
import Testing

/// Exit statuses, and what the user is told.
@Suite struct MessageTests {
  private let space: Workspace

  init() throws { space = try Workspace() }

  @Test(arguments: [
    ("game.pgn --sise 64", "unknown option --sise; did you mean --size?"),
    ("game.pgn --flip", "did you mean --orientation SIDE?"),
    ("game.pgn --start=2", "unknown option --start; did you mean --from POINT?"),
    ("game.pgn --from=2", "--from takes start, end, a move such as 11. (White's), 11... (Black's)"),
    ("position game.pgn --at 1. --ply 1", "--at and --ply both choose the position"),
    ("game.pgn --manifest rows.json", "--manifest takes NAME.jsonl, NAME.csv or -"),
    ("game.pgn --theme bleu", "did you mean blue?"), ("game.pgn --size 63", "--size"),
    ("game.pgn --delay=nan", "--delay"), ("game.pgn --fps", "--fps"), ("game.pgn --show clock", "clocks"),
    ("game.pgn --arrow e2e9", "--arrow"), ("game.pgn -o a.bmp", "--output ends in .bmp"),
    ("games.pgn --game all -o a.gif", "several games need a folder"),
    ("position game.pgn --ply all -o a.png", "--ply all needs"),
    ("game.pgn --format gif -o game.pgn", "which is the input game.pgn"),
    ("game.pgn --orientation balck", "--orientation balck"), ("position", "name a FEN or a file"),
    ("thumbnails game.pgn", "--output"), ("thumbnails game.pgn -o out --shard 3/2", "--shard"),
    ("thumbnails game.pgn -o out --name a/{id}", "--name"),
    ("thumbnails game.pgn -o a.tar --skip-existing", "--skip-existing"),
    ("thumbnails game.pgn -o a.png", "--output takes a folder"),
    ("thumbnails game.pgn -o a.tar.gz", "--output cannot make a .gz file"),
    ("thumbnails game.pgn -o a.pdf --format png", "--output ends in .pdf"),
    ("thumbnails game.pgn -o a.tar --format pdf --sheet 2x2", "--output ends in .tar"),
  ])
  func wrongUsageHasStatus2AndWritesNothing(line: String, message: String) throws {
    let finished = try space.run(line)
    #expect(finished.status == 2 && finished.output.isEmpty)
    #expect(finished.errors.contains(message))
    #expect(try space.made().isEmpty)
  }

  @Test(arguments: [
    ("bad.pgn", "bad.pgn:2:13: game 1, move 2"), ("none.pgn", "none.pgn: cannot open"),
    ("thumbnial", "did you mean \"pgn2gif thumbnails\"?"), ("games.pgn --game 4", "games.pgn"),
    ("https://example.org/a.pgn", "pgn2gif downloads nothing"), ("none.pgn out.gif", "write -o before it"),
    ("game.pgn --moves 9-", "game.pgn: game 1: --moves lies outside the game, which has moves 1 to 2"),
    ("position game.pgn --ply 4", "there is no ply 4; the last is 3"),
    ("game.pgn -o game.pgn/a.gif", "game.pgn/a.gif: cannot write"),
  ])
  func badInputHasStatus1AndWritesNothing(line: String, message: String) throws {
    let finished = try space.draw(line, status: 1)
    #expect(finished.errors.contains(message) && finished.output.isEmpty)
    #expect(try space.made().isEmpty)
  }

  @Test func lenienceShowsAGameUpToItsBadMove() throws {
    let finished = try space.draw("bad.pgn --lenient --bare -o -")
    #expect(finished.errors.hasPrefix("bad.pgn:2:13: warning: "))
    try space.folder.write("[Event \"Club night\"]\n1. e4 e5 *", to: "good.pgn")
    #expect(try finished.output == space.draw("good.pgn --bare -o -").output)
  }

  @Test func furtherGamesGetANoticeUnlessOneWasChosen() throws {
    #expect(try space.draw("games.pgn --bare").errors.contains("more than one game"))
    #expect(try space.draw("games.pgn --bare --game 1").errors.isEmpty)
    #expect(try space.draw("games.pgn --bare --quiet").errors.isEmpty)
  }
}

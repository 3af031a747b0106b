"""Times pgn2gif beside other tools, and checks how its cost grows. Prints Markdown tables.

Times are CPU time unless a table says otherwise, the best of a few runs.
"Warm" is the cost of one more item in a running process.
"""

import argparse
import os
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import chess
import chess.engine
import chess.pgn
import from_python
import peers
from measuring import OPERA, cpu, in_process, opera_game, row, table, wall

EVERY_PANEL = "event,opening,material,graph,move-list,comments,status"


def random_game(seed: int, plies: int, annotated: bool = False) -> chess.pgn.Game:
    """A legal game that seldom captures, so that the board stays as full as in a real one."""
    chance, board, game = random.Random(seed), chess.Board(), chess.pgn.Game()
    game.headers.update(
        Event="Benchmark", White="White Player", Black="Black Player", Opening="Random", Result="1-0"
    )
    node: chess.pgn.GameNode = game
    while board.ply() < plies:
        moves = list(board.legal_moves)
        move = chance.choices(moves, [0.2 if board.is_capture(move) else 1 for move in moves])[0]
        board.push(move)
        if board.is_checkmate() or board.is_stalemate():
            return random_game(seed + 1_000_000, plies, annotated)
        node = node.add_variation(move)
        if annotated:
            node.comment = (
                f"A remark on ply {board.ply()}, long enough to be read." if board.ply() % 5 == 0 else ""
            )
            node.set_clock(600 - board.ply() * 3)
            node.set_eval(chess.engine.PovScore(chess.engine.Cp(chance.randint(-300, 300)), chess.WHITE))
    return game


def save(name: str, games: list[chess.pgn.Game]) -> str:
    Path(name).write_text("".join(f"{game}\n\n" for game in games))
    return name


def mean_bytes(folder: str) -> int:
    sizes = [path.stat().st_size for path in Path(folder).iterdir()]
    return sum(sizes) // len(sizes)


def batch(program: str, games: list[chess.pgn.Game], *options: object) -> float:
    return cpu(program, save("all.pgn", games), "--game", "all", "-o", "all/", "--jobs", 1, *options, runs=3)


def warm(program: str, games: list[chess.pgn.Game], *options: object) -> float:
    return (batch(program, games, *options) - batch(program, games[:1], *options)) / (len(games) - 1)


def compare_games(program: str, lila: str | None) -> None:
    game = opera_game()
    table("The Opera Game at 720 px", "ms", "kB")
    for name, slide in (("sliding", 0.18), ("no sliding", 0)):
        whole = cpu(program, OPERA, "-o", "out.gif", "--slide", slide)
        size = Path("out.gif").stat().st_size
        row(f"pgn2gif, {name}, whole process", whole, size)
        row(f"pgn2gif, {name}, warm", warm(program, [game] * 41, "--slide", slide), size)
    row("gifpgn, no sliding, warm", *in_process(lambda: peers.gifpgn_game(game)))
    if lila:
        row(
            "lila-gif, no sliding, warm (wall time, with HTTP)",
            *in_process(lambda: peers.lila_game(game, lila), time.perf_counter),
        )


def compare_formats(program: str) -> None:
    """Those that the other tables do not have."""
    cases = [
        "apng",
        "apng --colors palette",
        "webp",
        "webp --colors palette",
        "webp --effort small",
        "animated-svg",
        "png",
        "png --colors palette",
        "svg",
        "pdf",
    ]
    table("The Opera Game by `--format`, whole process", "ms", "kB")
    for case in cases:
        spent = cpu(program, OPERA, "-o", "out", "--format", *case.split(), runs=3)
        row(f"`{case}`", spent, Path("out").stat().st_size)


def compare_video(program: str) -> None:
    """A peer encodes every frame of our own file, less what it takes to read them."""
    x264 = "libx264 -preset veryfast -tune animation"
    cases = [
        ("MP4, 720x840", "out.mp4", [], x264),
        ("MP4, 1080x1920", "story.mp4", ["--preset", "story"], x264),
        ("WebM, 720x840", "out.webm", [], "libvpx-vp9 -deadline realtime -cpu-used 8"),
    ]
    table("The Opera Game as video", "ms", "kB", "ffmpeg on every frame, ms", "times as fast")
    for name, file, options, codec in cases:
        ours = cpu(program, OPERA, "-o", file, *options, runs=3)
        read = ["ffmpeg", "-nostdin", "-i", file]
        discard = ["-f", "null", "-"]
        peer = cpu(*read, "-c:v", *codec.split(), *discard, runs=1) - cpu(*read, *discard, runs=1)
        size = Path(file).stat().st_size
        print(f"| {name} | {ours:.0f} | {size / 1000:.0f} | {peer:.0f} | {peer / ours:.1f} |")


def time_reels(program: str) -> None:
    """Twenty seconds each: the last seven plies of the Opera Game as a puzzle, and three puzzles joined."""
    board = opera_game().end().board()
    table("A silent puzzle reel of 20 s, 1080x1920", "ms", "kB")
    cases = [
        ("one puzzle of 7 plies", 7, 1, ["--hold", 3.6, "--end-card", "A new puzzle every day"]),
        ("three of 3 plies, joined", 3, 3, ["--join", "--think", 2, "--delay", 1, "--hold", 4 / 3]),
    ]
    for name, plies, count, options in cases:
        source = save("reel.pgn", [chess.pgn.Game.from_board(board.copy(stack=plies))] * count)
        spent = cpu(program, source, "--as-puzzles", "--preset", "reel", "-o", "reel.mp4", *options)
        row(name, spent, Path("reel.mp4").stat().st_size)


def compare_thumbnails(program: str, games: list[chess.pgn.Game]) -> None:
    fens = [node.board().fen() for game in games[:100] for node in list(game.mainline())[40:]]
    Path("many.fen").write_text("\n".join(fens))
    table("One thumbnail at 256 px", "ms", "kB")
    for effort in ("fast", "small"):
        total = min(
            cpu(
                program,
                "thumbnails",
                "many.fen",
                "-o",
                f"{effort}{run}",
                "--effort",
                effort,
                "--jobs",
                1,
                runs=1,
            )
            for run in range(2)
        )
        row(f"pgn2gif, `--effort {effort}`, file included", total / len(fens), mean_bytes(f"{effort}0"))
    sample, pieces = fens[::100], peers.fentoboardimage_pieces(Path("pieces"))
    makers: dict[str, Callable[[], int]] = {
        "fentoboardimage, warm": lambda: sum(peers.fentoboardimage_thumbnail(fen, pieces) for fen in sample),
        "python-chess and CairoSVG, warm": lambda: sum(map(peers.cairosvg_thumbnail, sample)),
    }
    for name, make in makers.items():
        total, size = in_process(make)
        row(name, total / len(sample), size // len(sample))


def compare_reading(program: str, games: list[chess.pgn.Game]) -> None:
    file = save("read.pgn", games * 20)
    table(f"Reading and checking {len(games) * 20} games", "ms")
    print(f"| `pgn2gif info --json` | {cpu(program, 'info', file, '--json'):.0f} |")
    print(f"| `pgn-extract -s -F` | {cpu('pgn-extract', '-s', '-F', file):.0f} |")


def time_books(program: str) -> None:
    games = [random_game(seed, 80, annotated=True) for seed in range(100)]
    table("A book of annotated games of 80 plies", "ms", "kB")
    cases = [
        ("PDF", "book.pdf", 1),
        ("PDF", "book.pdf", 10),
        ("PDF", "book.pdf", 100),
        ("Markdown", "book.md", 100),
    ]
    for name, file, count in cases:
        total = cpu(program, "book", save("book.pgn", games[:count]), "-o", file, runs=2)
        files = [Path(file), *(Path("book-diagrams").iterdir() if name == "Markdown" else [])]
        row(f"{count} as {name}, whole process", total, sum(path.stat().st_size for path in files))


def compare_threads(program: str, games: list[chess.pgn.Game]) -> None:
    """The runs take turns, each into a new folder. Two processes show what the second core can give."""
    game, long_game = save("one.pgn", games[:1]), save("long.pgn", [random_game(0, 600)])
    book = save("book.pgn", [random_game(seed, 80, annotated=True) for seed in range(100)])
    cases: list[tuple[str, str, list[object]]] = [
        ("story, 1080x1920 MP4", "a.mp4", [game, "--preset", "story"]),
        ("WebP", "a.webp", [game]),
        ("APNG", "a.apng", [game]),
        ("PNG frames, 25 a second", "%04d.png", [game, "--fps", 25]),
        ("a PNG of every ply", "%d.png", ["position", game, "--ply", "all"]),
        ("GIF", "a.gif", [game]),
        ("GIF of 600 plies", "a.gif", [long_game]),
        ("PDF book of 100 annotated games", "a.pdf", ["book", book]),
    ]

    def command(file: str, words: list[object], jobs: int) -> list[object]:
        return [program, *words, "-o", f"{tempfile.mkdtemp(dir='.')}/{file}", "--jobs", jobs]

    table(
        "One job of 80 plies, on the clock", "`--jobs 1`, ms", "`--jobs 2`, ms", "times as fast", "two processes"
    )
    for name, file, words in cases:
        times = [
            [wall(*(command(file, words, jobs) for jobs in processes)) for processes in ([1], [2], [1, 1])]
            for _ in range(9)
        ]
        one, two, pair = map(min, zip(*times, strict=True))
        print(f"| {name} | {one:.0f} | {two:.0f} | {one / two:.2f} | {2 * one / pair:.2f} |")


def check_growth(program: str, games: list[chess.pgn.Game]) -> None:
    annotated = [random_game(seed, 80, annotated=True) for seed in range(11)]
    cases: dict[str, tuple[list[chess.pgn.Game], list[object]]] = {
        "plain": (games[:11], []),
        "every panel on": (annotated, ["--show", EVERY_PANEL]),
        "ten times the plies": ([random_game(seed, 800) for seed in range(3)], []),
        "ten times the pixels": (games[:4], ["--size", 2277]),
    }
    # Every case runs in each round, so that a slow spell of the machine cannot fall on one alone.
    rounds = [
        {name: warm(program, part, *options) for name, (part, options) in cases.items()} for _ in range(5)
    ]
    plain = statistics.median(times["plain"] for times in rounds)
    ratios = {
        name: statistics.median(times[name] / times["plain"] for times in rounds)
        for name in cases
        if name != "plain"
    }
    ratios["ten times the games, whole process"] = batch(program, games[:100]) / batch(program, games[:10])
    table(f"Against a plain sliding game of 80 plies ({plain:.0f} ms, warm)", "times the cost")
    for name, ratio in ratios.items():
        print(f"| {name} | {ratio:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--lila", metavar="URL", help="the address of a lila-gif server of your own")
    parser.add_argument("--python", action="store_true", help="only what is called from Python")
    arguments = parser.parse_args()
    games = [random_game(seed, 80) for seed in range(150)]
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        if arguments.python:
            return from_python.compare(games)
        compare_games(arguments.program, arguments.lila)
        compare_formats(arguments.program)
        compare_video(arguments.program)
        time_reels(arguments.program)
        compare_thumbnails(arguments.program, games)
        from_python.compare(games)
        compare_reading(arguments.program, games)
        time_books(arguments.program)
        compare_threads(arguments.program, games)
        check_growth(arguments.program, games)


if __name__ == "__main__":
    main()

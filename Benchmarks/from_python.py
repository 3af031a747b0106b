"""The wheel beside python-chess and other Python tools: speed when warm, and memory over many calls."""

import multiprocessing
import random
import resource
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import chess
import chess.pgn
import chess.svg
import chessmedia
import peers
from measuring import cpu, in_process, opera_game, row, table

MEMORY_CALLS = 50_000

# It returns the bytes that it made.
Still = Callable[[chess.Board], int]


def own_art(folder: Path) -> dict[str, dict[str, Any]]:
    """Keywords for a piece set and a logo from files."""
    folder.mkdir(exist_ok=True)
    for symbol in "PNBRQKpnbrqk":
        name = f"{'w' if symbol.isupper() else 'b'}{symbol.upper()}.svg"
        (folder / name).write_text(chess.svg.piece(chess.Piece.from_symbol(symbol)))
    logo = folder / "logo.png"
    chessmedia.board(size=128).save(logo)
    # A file that has only just been written could still change, and is read at every call.
    time.sleep(3)
    return {"": {}, ", own pieces": {"pieces": folder}, ", own logo": {"logo": logo}}


def race(title: str, stills: dict[str, Still], boards: list[chess.Board]) -> None:
    """Against the first. All run in each round, so that a slow spell cannot fall on one alone."""
    sizes = {name: sum(map(still, boards)) / len(boards) for name, still in stills.items()}
    best = dict.fromkeys(stills, float("inf"))
    for _ in range(5):
        for name, still in stills.items():
            still(boards[0])
            began = time.process_time()
            for board in boards:
                still(board)
            best[name] = min(best[name], (time.process_time() - began) * 1000 / len(boards))
    table(title, "ms", "kB", "times as fast")
    peer = next(iter(best.values()))
    for name, spent in best.items():
        print(f"| {name} | {spent:.3g} | {sizes[name] / 1000:.1f} | {peer / spent:.1f} |")


def ours(draw: Callable[..., bytes | str], keywords: dict[str, Any]) -> Still:
    return lambda board: len(draw(board, size=256, lastmove=board.peek(), **keywords))


def compare_stills(boards: list[chess.Board]) -> None:
    """Every tool starts from the same python-chess objects, and ends with a file's bytes in memory."""
    arts = own_art(Path("own"))
    pieces = peers.fentoboardimage_pieces(Path("pieces"))
    pngs: dict[str, Still] = {
        "python-chess and CairoSVG": peers.cairosvg_board,
        "fentoboardimage": lambda board: peers.fentoboardimage_thumbnail(board.fen(), pieces),
        "`chessmedia.image`": lambda board: len(chessmedia.image(board, size=256)),
    }
    pngs |= {f"`chessmedia.board`{name}": ours(chessmedia.board, art) for name, art in arts.items()}
    race("From Python, warm: a 256 px PNG of a `chess.Board` after 80 plies", pngs, boards)
    svgs = {"`chess.svg.board`": ours(chess.svg.board, {})}
    svgs |= {f"`chessmedia.svg.board`{name}": ours(chessmedia.svg.board, art) for name, art in arts.items()}
    race("The same as an SVG", svgs, boards)


def compare_animations() -> None:
    game = opera_game()
    table("From Python, warm: the Opera Game as a 720 px GIF", "ms", "kB")
    row("`chessmedia.animate`, sliding", *in_process(lambda: len(chessmedia.animate(game))))
    row("gifpgn, no sliding", *in_process(lambda: peers.gifpgn_game(game)))


def time_start() -> None:
    start = cpu(sys.executable, "-c", "pass")
    table("From Python, beyond the interpreter's own start", "ms")
    for code in ("import chessmedia", "import chessmedia; chessmedia.image('1. e4', size=256)"):
        print(f"| `{code}` | {cpu(sys.executable, '-c', code) - start:.0f} |")


def varied_call(chance: random.Random, board: chess.Board, art: dict[str, Any]) -> None:
    """As a bot for many users makes them: hardly two have the same size, colours and words."""
    size, color = chance.randrange(64, 513), f"#{chance.getrandbits(32):08x}"
    arrow = (chance.randrange(64), chance.randrange(64))
    look = {"theme": chance.choice(["brown", "blue", "green", "print"]), "size": size, **art}
    kind = chance.random()
    if kind < 0.4:
        chessmedia.svg.board(
            board, arrows=[chessmedia.svg.Arrow(*arrow, color)], fill={arrow[0]: color}, **look
        )
    elif kind < 0.7:
        chessmedia.board(board, arrows=[arrow], colors={"margin": color}, flipped=size % 2 == 0, **look)
    elif kind < 0.98:
        chessmedia.image(board, title=f"Game {color}", caption=f"Size {size}", arrow={arrow: color}, **look)
    else:
        chessmedia.animate(board.copy(stack=2), title=f"Game {color}", timeout=60, **look)


def watch_memory(boards: list[chess.Board]) -> None:
    chance, arts = random.Random(1), list(own_art(Path("own")).values())
    table("From Python: memory after varied calls", "resident MiB")
    for count in range(1, MEMORY_CALLS + 1):
        varied_call(chance, chance.choice(boards), chance.choice(arts))
        if count % (MEMORY_CALLS // 10) == 0:
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            print(f"| {count} | {pages * resource.getpagesize() / 2**20:.0f} |", flush=True)


def compare(games: list[chess.pgn.Game]) -> None:
    boards = [game.end().board() for game in games[:40]]
    compare_stills(boards)
    compare_animations()
    time_start()
    # In a new process, whose heap the other tools have left no room in.
    sys.stdout.flush()
    watcher = multiprocessing.get_context("spawn").Process(target=watch_memory, args=(boards,))
    watcher.start()
    watcher.join()
    if watcher.exitcode:
        raise SystemExit("failed: the varied calls")

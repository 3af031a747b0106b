"""What the benchmarks share: their clocks, their tables and their game."""

import os
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import chess.pgn

OPERA = Path(__file__).resolve().parent.parent / "Fixtures" / "opera.pgn"


def cpu(*command: object, runs: int = 5) -> float:
    """Milliseconds of a whole process."""
    times = []
    for _ in range(runs):
        process = subprocess.Popen(
            list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise SystemExit(f"failed: {' '.join(map(str, command))}")
        times.append((usage.ru_utime + usage.ru_stime) * 1000)
    return min(times)


def wall(*commands: list[object]) -> float:
    """Milliseconds on the clock of whole processes that run side by side."""
    began = time.perf_counter()
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda command: cpu(*command, runs=1), commands))
    return (time.perf_counter() - began) * 1000


def in_process(work: Callable[[], int], clock: Callable[[], float] = time.process_time) -> tuple[float, int]:
    """(milliseconds, bytes) of a call, after one to warm up."""
    size, times = work(), []
    for _ in range(3):
        began = clock()
        work()
        times.append((clock() - began) * 1000)
    return min(times), size


def table(*heads: str) -> None:
    print(f"\n| {' | '.join(heads)} |\n|{' --- |' * len(heads)}")


def row(name: str, milliseconds: float, size: int) -> None:
    print(
        f"| {name} | {milliseconds:.3g} | {size / 1000:.1f} |"
        if milliseconds < 1000
        else f"| {name} | {milliseconds:.0f} | {size / 1000:.1f} |"
    )


def opera_game() -> chess.pgn.Game:
    with OPERA.open() as file:
        game = chess.pgn.read_game(file)
    assert game is not None
    return game

import os
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import chessmedia
import pytest

FEN = "8/8/4k3/8/4K3/4P3/8/8 w - - 0 1\n"


@pytest.mark.parametrize(
    "call",
    [
        *(chessmedia.animate, chessmedia.image, chessmedia.sheet, chessmedia.worksheet, chessmedia.book),
        lambda source, **options: chessmedia.animations(source, "out", **options),
        lambda source, **options: chessmedia.images(source, "out", **options),
        lambda source, **options: chessmedia.thumbnails(source, "out", **options),
        lambda source, **options: list(chessmedia.read(source, **options)),
        lambda _, **options: chessmedia.board(**options),
        lambda _, **options: chessmedia.svg.board(**options),
    ],
)
def test_every_call_takes_a_timeout(call, puzzles):
    with pytest.raises(chessmedia.Timeout, match=r"\(\) took longer than timeout=0$") as caught:
        call(puzzles, timeout=0)
    assert isinstance(pickle.loads(pickle.dumps(caught.value)), TimeoutError)
    assert call(FEN, timeout=float("inf")) == call(FEN)


def test_it_holds_on_any_thread_while_the_library_waits():
    os.mkfifo("pipe")
    with ThreadPoolExecutor() as pool, pytest.raises(chessmedia.Timeout):
        pool.submit(chessmedia.image, Path("pipe"), timeout=0.5).result()
    # Lets the call that was left behind come to its end.
    os.close(os.open("pipe", os.O_RDWR))
    assert chessmedia.image(FEN, size=64, timeout=60).width == 64


def test_it_ends_a_batch_and_leaves_no_unfinished_file(python):
    Path("out").mkdir()
    code = f"""
        import chessmedia
        try: chessmedia.thumbnails({FEN!r} * 1_000_000, "out", timeout=1)
        except chessmedia.Timeout: print("late")
    """
    assert python(code) == "late"
    names = os.listdir("out")
    assert len(names) < 1_000_000 and all(name.endswith(".png") for name in names)


def test_a_bad_timeout_is_refused():
    with pytest.raises(chessmedia.OptionError, match="timeout takes a number of seconds, not 'soon'"):
        chessmedia.image(FEN, timeout="soon")


def test_a_thread_with_a_small_stack_can_draw():
    usual = threading.stack_size(96 << 10)
    try:
        with ThreadPoolExecutor(1) as pool:
            picture = pool.submit(chessmedia.board, pieces="bold", caption="Σκάκι").result()
    finally:
        threading.stack_size(usual)
    assert picture == chessmedia.board(pieces="bold", caption="Σκάκι")

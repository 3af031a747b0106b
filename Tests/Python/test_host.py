"""The library as a guest in a process that has threads, forks, signals and libraries of its own."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import chessmedia
import pytest

FEN = "8/8/4k3/8/4K3/4P3/8/8 w - - 0 1\n"


def test_threads_get_the_same_bytes(opera):
    def draw(number):
        return chessmedia.animate(opera, size=96 + number % 3, title="Όπερα")

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(draw, range(36))) == [draw(number) for number in range(3)] * 12


def test_python_runs_while_the_library_works(python):
    # The call can end only once this thread has written to the pipe that it reads.
    os.mkfifo("pipe")
    assert (
        python("""
        import chessmedia, pathlib, concurrent.futures
        future = concurrent.futures.ThreadPoolExecutor().submit(chessmedia.image, pathlib.Path("pipe"), size=64)
        pathlib.Path("pipe").write_text("1. e4")
        print(future.result().width)
    """)
        == "64"
    )


def test_a_child_can_draw_though_the_parent_was_drawing(python):
    assert (
        python("""
        import chessmedia, os, threading, warnings
        warnings.simplefilter("ignore", DeprecationWarning)
        def draw(): return chessmedia.animate("1. e4 e5", size=96, title="Σκάκι 象棋")
        first = draw()
        stop = threading.Event()
        def keep_drawing():
            while not stop.is_set(): draw()
        threads = [threading.Thread(target=keep_drawing) for _ in range(2)]
        for thread in threads: thread.start()
        statuses = set()
        for _ in range(12):
            if os.fork() == 0: os._exit(draw() != first)
            statuses.add(os.wait()[1])
        stop.set()
        print(statuses)
    """)
        == "{0}"
    )


def test_children_can_share_a_folder(python):
    assert (
        python(f"""
        import chessmedia, multiprocessing, os
        def make(index): return len(chessmedia.thumbnails({FEN!r} * 2000, "out", shard=(index, 4), size=64))
        make(1)
        with multiprocessing.get_context("fork").Pool(4) as pool: print(pool.map(make, [1, 2, 3, 4]))
        print(len(os.listdir("out")))
    """)
        == "[500, 500, 500, 500]\n2000"
    )


def interrupt(words):
    """Presses Ctrl-C once a batch of a million has begun. Returns the exit status and the output."""
    Path("many.fen").write_text(FEN * 1_000_000)
    with subprocess.Popen(
        words,
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not Path("out/1.png").exists() and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        output = process.stdout.read()
    names = os.listdir("out")
    assert len(names) < 1_000_000 and all(name.endswith(".png") for name in names)
    return process.returncode, output


def test_ctrl_c_ends_a_batch_and_the_module_goes_on():
    code = """if True:
        import chessmedia, pathlib
        try: chessmedia.thumbnails(pathlib.Path("many.fen"), "out")
        except KeyboardInterrupt: print(chessmedia.image("1. e4", size=64).width)
    """
    assert interrupt([sys.executable, "-c", code]) == (0, "64\n")


def test_ctrl_c_ends_the_command():
    program = Path(sys.executable).with_name("pgn2gif")
    assert interrupt([program, "thumbnails", "many.fen", "-o", "out"]) == (-signal.SIGINT, "")


OURS = """
import chessmedia
def ours():
    made = [chessmedia.image("1. e4", size=128, title=text, format=name)
            for name in ("png", "webp", "pdf") for text in ("Chess", "Σκάκι 象棋")]
    return hashlib.sha256(b"".join(made)).hexdigest()
"""
THEIRS = """
import cairo, cairosvg, io
from PIL import Image, ImageDraw
def theirs():
    surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, 80, 30)
    context = cairo.Context(surface)
    context.select_font_face("serif")
    context.move_to(2, 20)
    context.show_text("Chess")
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="30"><text y="20">Chess</text></svg>'
    image = Image.open(io.BytesIO(cairosvg.svg2png(svg)))
    ImageDraw.Draw(image).text((40, 2), "Chess", font_size=14)
    file = io.BytesIO()
    image.save(file, "WEBP")
    return hashlib.sha256(bytes(surface.get_data()) + file.getvalue()).hexdigest()
"""
GLOBAL = "import ctypes; ctypes.CDLL('libpangocairo-1.0.so.0', ctypes.RTLD_GLOBAL)\n"


@pytest.mark.parametrize(
    "start",
    [OURS + "ours()" + THEIRS, THEIRS + "theirs()" + OURS, GLOBAL + OURS + "ours()" + THEIRS],
    ids=["ours first", "theirs first", "a global Cairo"],
)
def test_pillow_cairosvg_and_pycairo_draw_as_they_do_alone(python, start):
    head = "import hashlib\n"
    alone = [python(head + OURS + "print(ours())"), python(head + THEIRS + "print(theirs())")]
    assert python(head + start + "print(ours(), theirs(), ours(), theirs())").split() == alone * 2


def test_the_process_is_left_as_it_was(python):
    assert (
        python("""
        import ctypes, locale, sys
        def state():
            environ = ctypes.POINTER(ctypes.c_char_p).in_dll(ctypes.CDLL(None), "environ")
            masks = [line.split()[1] for line in open("/proc/self/status") if line[:6] in ("SigBlk", "SigIgn", "SigCgt")]
            # glibc takes two signals above the standard ones with the first thread.
            standard = [int(mask, 16) & 0x7FFFFFFF for mask in masks]
            return list(iter(iter(environ).__next__, None)), standard, locale.setlocale(locale.LC_ALL)
        before = state()
        import chessmedia
        chessmedia.animate("1. e4", size=64, title="Σκάκι")
        chessmedia.thumbnails("1. e4", "out")
        print(state() == before, "chess" in sys.modules)
    """)
        == "True False"
    )


def test_the_systems_fonts_are_found():
    assert chessmedia.image("1. e4", size=128, title="象棋").notices == []


def test_a_users_font_configuration_is_followed(python):
    Path("fonts.conf").write_text(f"<fontconfig><cachedir>{Path.cwd()}/cache</cachedir></fontconfig>")
    code = "import chessmedia; print(chessmedia.image('1. e4', title='Σ 象').notices)"
    notices = python(code, env={**os.environ, "FONTCONFIG_FILE": str(Path("fonts.conf").resolve())})
    assert notices.startswith("['no installed font has U+8C61, so")

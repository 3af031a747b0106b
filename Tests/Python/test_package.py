"""The wheel itself: its keywords, types, notices, tag, documentation and examples."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import chessmedia
import pytest

FOLDER = Path(chessmedia.__file__).parent
# What the functions return, or have no use for.
COMMAND_ONLY = {"output", "write_pgn", "quiet", "help", "version"}


def run(*words):
    return subprocess.run(
        [sys.executable, *map(str, words)], capture_output=True, text=True, check=False
    ).stdout


@pytest.mark.parametrize(
    ("subcommand", "function", "keywords"),
    [
        ("game", chessmedia.animations, chessmedia.AnimationsOptions),
        ("position", chessmedia.images, chessmedia.ImagesOptions),
        ("book", chessmedia.book, chessmedia.BookOptions),
        ("thumbnails", chessmedia.thumbnails, chessmedia.ThumbnailsOptions),
    ],
)
def test_each_option_of_the_command_is_a_documented_keyword(command, subcommand, function, keywords):
    flags = re.findall(r"^ +(?:-\w, )?--([a-z-]+)", command(subcommand, "--help").decode(), re.MULTILINE)
    expected = {flag.replace("-", "_") for flag in flags} - COMMAND_ONLY
    assert len(expected) > 20 and expected <= {name.rstrip("_") for name in keywords.__annotations__}
    assert all(f"\n    {name}: " in function.__doc__ for name in keywords.__annotations__)
    assert "--" not in function.__doc__


def test_a_new_option_becomes_a_keyword(repository, monkeypatch):
    monkeypatch.syspath_prepend(repository / "Python")
    from bundler import keywords

    option = dict(
        name="from", value="POINT", repeats=False, help="unlike --max-bytes", choices=[], calls=["animate"]
    )
    generated = {"__name__": __name__}
    exec(keywords.keywords_module([option], {}), generated)
    exec(keywords.types_module([option]), generated)
    assert generated["KEYWORDS"]["from_"].help == "POINT: unlike max_bytes"
    assert list(generated["AnimateOptions"].__annotations__) == ["from_"]


def test_a_type_checker_knows_the_keywords():
    Path("use.py").write_text(
        "import chess.svg, chessmedia\n"
        "chessmedia.image(chess.Board(), size=64, orientation=chess.BLACK, arrow=['e2e4'], canvas=(99, 99))\n"
        "chessmedia.image('', colour='red')\n"
        "chessmedia.animate('', size=1.5)\n"
        "chessmedia.read(3)\n"
        "chessmedia.image('', fill={chess.E4: 'red'}, arrow=[(1, 2)], heat=[1.5] * 64, timeout=2)\n"
        "chessmedia.svg.board(arrows=[chess.svg.Arrow(1, 2)], squares=chess.SquareSet(), theme='green')\n"
    )
    assert re.findall(r"use.py:(\d+): error", run("-m", "mypy", "--strict", "use.py")) == ["3", "4", "5"]


def test_each_library_and_font_has_its_notice():
    index = (FOLDER / "licenses/README.txt").read_text().partition("| files\n")[2]
    listed = []
    for package, _, files in (line.split(" | ") for line in index.splitlines()):
        assert (FOLDER / f"licenses/{package}.txt").stat().st_size > 100
        listed += files.split()
    carried = [re.sub(r"-chessmedia-\w+", "", path.name) for path in FOLDER.glob("lib/*-chessmedia-*")]
    assert sorted(listed) == sorted(carried + [path.name for path in FOLDER.glob("fonts/*.ttf")])
    assert "Apache License" in (FOLDER / "licenses/swift.txt").read_text()
    assert (FOLDER / "licenses/common-licenses/LGPL-2.1").exists()


def test_auditwheel_agrees_with_the_tag(repository):
    (wheel,) = (repository / "dist").glob("chessmedia-*.whl")
    verdict = " ".join(run("-m", "auditwheel", "show", wheel).split())
    tag = re.findall(r'following platform tag: "(\w+)"', verdict)[0]
    assert wheel.name == f"chessmedia-{chessmedia.__version__}-py3-none-{tag}.whl"
    assert wheel.stat().st_size <= 40_000_000


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_documented_code_runs(repository, opera, puzzles, python, page):
    shutil.copy(opera, "game.pgn")
    shutil.copy(puzzles, "puzzles.csv")
    blocks = re.findall(r"^```python\n(.*?)^```", (repository / page).read_text(), re.MULTILINE | re.DOTALL)
    python("".join(blocks))
    assert Path("game.gif").read_bytes().startswith(b"GIF89a")


def test_the_chat_bot_answers_with_a_picture_or_the_reason(repository):
    script = repository / "Examples/Python/chat_reply.py"
    assert run(script, "1. e4 e5", ".").startswith("Animated chess game.") and Path("game.gif").exists()
    assert "seen from Black's side" in run(script, "8/8/4k3/8/4K3/4P3/8/8 b", ".")
    assert Path("position.png").exists()
    assert run(script, "1. e4 e4", ".").startswith("I cannot draw that: <text>:1:7: ")


def test_a_data_frame_becomes_a_heat_map(repository, opera):
    told = run(repository / "Examples/Python/frame_heat_map.py", opera, "heat.png")
    assert "(4): d7." in told and "Where 12 pieces were taken" in told and Path("heat.png").exists()


def test_a_data_frame_gets_its_thumbnails(repository, puzzles):
    assert run(repository / "Examples/Python/frame_thumbnails.py", puzzles, "out").splitlines() == [
        "PuzzleId,file,solution",
        "fools,out/fools.png,Qh4#",
        "00042,out/00042.png,Qxf7#",
    ]
    assert sorted(path.name for path in Path("out").iterdir()) == ["00042.png", "fools.png"]

"""The tests run against the installed wheel: see scripts/test-wheel."""

import subprocess
import sys
import textwrap
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def silence(capfd):
    yield
    assert capfd.readouterr() == ("", "")


@pytest.fixture
def repository():
    return Path(__file__).resolve().parents[2]


@pytest.fixture
def opera(repository):
    return repository / "Fixtures/opera.pgn"


@pytest.fixture
def puzzles(repository):
    return repository / "Fixtures/Reading/puzzles.csv"


@pytest.fixture
def command():
    """Runs the wheel's pgn2gif, and returns its output."""
    program = Path(sys.executable).with_name("pgn2gif")
    return lambda *words: subprocess.run([program, *map(str, words)], capture_output=True, check=False).stdout


@pytest.fixture
def python():
    """Runs code in a new interpreter, which must end well and in silence, and returns its output."""

    def run(code, **settings):
        words = [sys.executable, "-c", textwrap.dedent(code)]
        done = subprocess.run(words, capture_output=True, text=True, timeout=300, check=False, **settings)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.strip()

    return run

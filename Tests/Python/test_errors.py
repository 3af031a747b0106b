import os
import pickle
import random
from pathlib import Path

import chessmedia
import pytest
from chessmedia._keywords import KEYWORDS


def test_a_fault_has_its_place():
    with pytest.raises(chessmedia.InputError) as caught:
        chessmedia.animate("1. e4\n  e4")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.column) == (2, 3) and str(error).startswith("<text>:2:3: game 1, move 1: ")


@pytest.mark.parametrize(
    "source",
    ["", b"\0\1\2", Path("missing.pgn"), Path("."), Path("a\0b"), Path(os.fsdecode(b"\xff")), Path("-")],
)
def test_an_unreadable_source_is_an_input_error(source):
    with pytest.raises(chessmedia.InputError):
        chessmedia.image(source)
    with pytest.raises(chessmedia.InputError):
        list(chessmedia.read(source))


def test_a_files_name_as_text_gets_advice():
    with pytest.raises(chessmedia.InputError, match="give a file as a Path"):
        chessmedia.animate("game.pgn")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"size": 1}, 'size takes a whole number from 64 to 4096, not "1"'),
        ({"size": [64, 128]}, "size takes one value, not a list"),
        ({"max_bytes": "lots"}, 'max_bytes takes an amount such as 500K or 8M, not "lots"'),
        ({"moves": (5, 9)}, "moves lies outside the game, which has moves 1 to 1"),
        ({"mark": 64}, "mark takes a square from 0 to 63, not 64"),
        ({"title": "a\0b"}, "title cannot hold a NUL character"),
        ({"depth": 3}, "movetime, depth and suggest need engine"),
        ({"game": "all"}, "one picture shows one game, so give game one number, or join"),
        ({"theme": Path("no.json")}, "theme: ./no.json: cannot open: No such file or directory"),
    ],
)
def test_a_bad_value_names_its_keyword(options, message):
    with pytest.raises(chessmedia.OptionError) as caught:
        chessmedia.animate("1. e4", **options)
    assert str(caught.value) == message


def test_wrong_types_and_keywords_are_type_errors():
    with pytest.raises(TypeError, match="'sise'; did you mean 'size'"):
        chessmedia.image("1. e4", sise=3)
    with pytest.raises(TypeError, match=r"'ply'; it is for image\(\), images\(\), thumbnails\(\)"):
        chessmedia.animate("1. e4", ply=3)
    with pytest.raises(TypeError, match="not NoneType"):
        chessmedia.read(None)


def test_other_failures_are_plain_errors():
    Path("file").touch()
    for fail in (
        lambda: chessmedia.image("1. e4", engine="/bin/false"),
        lambda: chessmedia.thumbnails("1. e4", "file/out"),
    ):
        with pytest.raises(chessmedia.Error) as caught:
            fail()
        assert type(caught.value) is chessmedia.Error


@pytest.mark.parametrize("name", KEYWORDS)
def test_no_value_ends_the_interpreter(name):
    values = [
        "",
        "-",
        "\ud800",
        ":::",
        0,
        -1,
        2**63 - 1,
        2**80,
        float("nan"),
        1e308,
        True,
        (0, 2**63 - 1),
        object(),
    ]
    call = KEYWORDS[name].calls[0]
    arguments = ["1. e4 e5", "out"] if call in ("animations", "thumbnails") else ["1. e4 e5"]
    small = {} if call == "read" else {"size": 64}
    for value in values:
        try:
            list(getattr(chessmedia, call)(*arguments, **{**small, name: value}))
        except chessmedia.Error:
            pass


def test_no_damaged_game_ends_the_interpreter(repository):
    chance = random.Random(1)
    whole = (repository / "Fixtures/annotated.pgn").read_bytes()
    faults = 0
    for _ in range(200):
        damaged = bytearray(whole)
        for _ in range(5):
            damaged[chance.randrange(len(damaged))] = chance.randrange(256)
        try:
            chessmedia.image(damaged, size=64)
        except chessmedia.InputError:
            faults += 1
    assert 0 < faults < 200


def test_a_games_advice_is_spelled_as_keywords():
    lesson = '[FEN "8/8/8/8/8/8/8/1N6 w - - 0 1"]\n\n1. Nc3 2. Nd5 *'
    with pytest.raises(chessmedia.InputError, match="a lesson needs free_moves=True$"):
        chessmedia.image(lesson)
    assert chessmedia.image(lesson, size=64, lenient=True).notices[-1].endswith("needs free_moves=True")
    assert [game["error"] for game in chessmedia.read(lesson, free_moves=True)] == [None]
    with pytest.raises(chessmedia.BatchError, match="it may need encoding$"):
        chessmedia.images('[White "Müller, Jürgen"]\n\n1. e4 e4 *'.encode("latin-1"), "out")

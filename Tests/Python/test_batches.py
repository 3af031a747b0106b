import json
import pickle
import tarfile
from pathlib import Path

import chessmedia
import pytest


def test_a_row_tells_what_its_file_shows(puzzles, command):
    rows = chessmedia.thumbnails(puzzles, "out")
    assert [row["id"] for row in rows] == ["fools", "00042", "Opera"] and rows.notices == []
    assert rows[0].pop("alt").endswith("Last move: g2 to g4. Black to move.")
    assert rows[0] == {
        "file": "out/fools.png",
        "game": 1,
        "id": "fools",
        "white": None,
        "black": None,
        "fen": "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2",
        "turn": "black",
        "orientation": "black",
        "solution": "Qh4#",
        "rating": 600,
        "themes": ["mate", "mateIn1", "opening"],
        "width": 256,
        "height": 256,
        "bytes": Path("out/fools.png").stat().st_size,
        "move": "2.g4",
        "comment": None,
        "board": [0, 0, 256, 256],
    }
    assert set(rows[1]) == set(chessmedia.Row.__annotations__)
    command("thumbnails", puzzles, "-o", "theirs")
    assert Path("theirs/fools.png").read_bytes() == Path("out/fools.png").read_bytes()


def test_a_games_row_has_its_players_and_the_chosen_position(opera):
    (row,) = chessmedia.thumbnails(opera, Path("out"), ply=1, name="game-{n}", orientation="black")
    assert (row["file"], row["white"], row["solution"]) == ("out/game-1.png", "Paul Morphy", None)
    assert (row["fen"].split()[0], row["turn"]) == ("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR", "black")


def test_skipped_files_have_rows_and_stay(puzzles):
    first = chessmedia.thumbnails(puzzles, "out")
    Path("out/fools.png").write_text("kept")
    first[0]["bytes"] = 4
    assert chessmedia.thumbnails(puzzles, "out", skip_existing=True) == first
    assert Path("out/fools.png").read_text() == "kept"


def test_archives_and_sheets_have_a_row_for_each_file(puzzles):
    rows = chessmedia.thumbnails(puzzles, "all.tar", rating=(700, None))
    with tarfile.open("all.tar") as archive:
        assert archive.getnames() == [row["file"] for row in rows] == ["00042.png", "Opera.png"]
    rows = chessmedia.thumbnails(puzzles, "out", sheet=(2, 1))
    assert [(row["file"], row["id"]) for row in rows] == [
        ("out/sheet-1.png", None),
        ("out/sheet-2.png", None),
    ]
    (row,) = chessmedia.thumbnails(puzzles, "all.pdf")
    assert (row["file"], row["bytes"]) == ("all.pdf", Path("all.pdf").stat().st_size)


def test_rows_can_be_declined_and_a_dash_is_a_folder(puzzles):
    assert chessmedia.thumbnails(puzzles, "-", rows=False, shard=(2, 3)) == []
    assert [path.name for path in Path("-").iterdir()] == ["00042.png"]


def test_faulty_items_are_raised_after_the_rest_is_made():
    with pytest.raises(chessmedia.BatchError, match=r"\(and 1 more\)") as caught:
        chessmedia.thumbnails("1. e5 *\n\n1. e4 *\n\n1. d5 *\n", "out")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, [each.line for each in error.errors]) == (1, [1, 5])
    assert [row["file"] for row in error.rows] == ["out/2.png"] and Path("out/2.png").exists()


def test_reading_gives_what_info_does(command):
    Path("games.pgn").write_text('[White "Tal\u2028"]\n\n1. e4 *\n\n1. e5 *\n\n' * 300)
    games = list(chessmedia.read(Path("games.pgn")))
    assert games == [json.loads(line) for line in command("info", "games.pgn", "--json").splitlines()]
    assert len(games) == 600 and games[1]["error"]["line"] == 5
    assert set(games[0]) == chessmedia.GameInfo.__required_keys__


def test_reading_takes_the_filters():
    text = '[ECO "B90"]\n\n1. e4 *\n\n[ECO "C41"]\n\n1. e4 *\n'
    assert [game["game"] for game in chessmedia.read(text, tag={"ECO": "C*"})] == [2]


def test_solutions_pair_up_with_their_fronts(puzzles):
    fronts = chessmedia.thumbnails(puzzles, "out", size=64)
    backs = chessmedia.animations(puzzles, Path("out"), size=64, name="{id}", manifest=Path("backs.jsonl"))
    assert [row["file"] for row in backs] == [row["file"].replace(".png", ".gif") for row in fronts]
    assert [json.loads(line) for line in Path("backs.jsonl").read_text().splitlines()] == backs


def test_every_position_between_two_points_has_a_row():
    game = "1. e4 e5 (1... c5 2. Nf3 d6) 2. Nf3"
    rows = chessmedia.images(game, "out", size=64, ply="all", from_="1...c5", to="2.", name="ply-{ply}")
    assert [(row["file"], row["turn"]) for row in rows] == [
        ("out/ply-1.png", "black"),
        ("out/ply-2.png", "white"),
        ("out/ply-3.png", "black"),
    ]
    (info,) = chessmedia.read(game, tree=True)
    assert [move["point"] for move in info["moves"] if move["fen"] == rows[2]["fen"]] == ["1...c5 2.Nf3"]


def test_an_index_is_drawn_as_the_command_draws_it(opera, command):
    pictures = [{"id": "mate", "options": {"at": "end"}}, {"id": "kings", "fen": "4k3/8/8/8/8/8/8/4K3 w"}]
    Path("index.json").write_text(json.dumps({"version": 1, "pgn": str(opera), "scenarios": pictures}))
    rows = chessmedia.scenarios("index.json", "ours", size=64)
    command("scenario", "index.json", "-o", "theirs/", "--size", 64)
    assert [row["file"] for row in rows] == ["ours/mate.png", "ours/kings.png"]
    assert Path("ours/mate.png").read_bytes() == Path("theirs/mate.png").read_bytes()
    with pytest.raises(chessmedia.InputError, match="cannot open"):
        chessmedia.scenarios("missing.json", "ours")

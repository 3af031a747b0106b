import base64
import gzip
import io
import json
import pickle
import random
from pathlib import Path

import chess
import chess.pgn
import chess.variant
import chessmedia
import pytest
from IPython.core.formatters import DisplayFormatter
from PIL import Image

MATE = "1. f3 e5 2. g4 Qh4#"


def test_every_kind_of_source_gives_the_commands_bytes(opera, command):
    expected = command(opera, "-o", "-", "--size", 160, "--show", "material,opening", "--max-bytes", "2M")
    text = opera.read_text()
    game = chess.pgn.read_game(io.StringIO(text))
    for source in (text, text.encode(), bytearray(gzip.compress(text.encode())), opera, game):
        assert chessmedia.animate(source, size=160, show=["material", "opening"], max_bytes="2M") == expected


@pytest.mark.parametrize("name", ["lichess.ndjson", "games.csv", "round.zip"])
def test_json_tables_and_archives_give_the_commands_bytes(name, repository, command):
    path = repository / "Fixtures/Reading" / name
    expected = command(path, "-o", "-", "--size", 96)
    assert chessmedia.animate(path, size=96) == chessmedia.animate(path.read_bytes(), size=96) == expected


@pytest.mark.parametrize(
    ("name", "media_type"), [("gif", "image/gif"), ("apng", "image/apng"), ("webp", "image/webp")]
)
def test_a_picture_describes_itself(name, media_type):
    picture = chessmedia.animate(MATE, format=name, size=96, bare=True, slide=0)
    assert (picture.media_type, picture.width, picture.height, picture.notices) == (media_type, 96, 96, [])
    assert "Moves: 1. f3 e5 2. g4 Qh4#." in picture.alt_text
    assert Image.open(io.BytesIO(picture)).n_frames == 5
    assert repr(picture) == f"<Picture {media_type}, 96x96, {len(picture)} bytes>"


@pytest.mark.parametrize(
    ("values", "texts"),
    [
        ({"orientation": chess.BLACK}, {"orientation": "black"}),
        ({"arrow": [chess.Move.from_uci("a7a8q"), "d2d4:red"]}, {"arrow": ["a7a8", "d2d4:red"]}),
        ({"mark": chess.SquareSet([chess.A1, chess.E4])}, {"mark": "a1,e4"}),
        ({"select": chess.G1, "ply": 0}, {"select": "g1", "ply": "0"}),
        ({"canvas": (300, 200), "size": None}, {"canvas": "300x200"}),
        ({"moves": (None, 1)}, {"moves": "-1"}),
        ({"hide": ("coordinates", "check")}, {"hide": "coordinates,check"}),
    ],
)
def test_pythons_values_mean_what_their_text_does(values, texts):
    picture = chessmedia.image(MATE, **{"size": 128, **values})
    assert picture == chessmedia.image(MATE, **{"size": None if "canvas" in texts else 128, **texts})
    assert picture != chessmedia.image(MATE, size=128)


def test_a_path_is_a_file_even_with_a_built_in_name(repository):
    Path("green").write_bytes((repository / "Fixtures/Scenarios/sea.theme.json").read_bytes())
    from_file = chessmedia.image(MATE, size=64, theme=Path("green"))
    assert from_file == chessmedia.image(
        MATE, size=64, theme=repository / "Fixtures/Scenarios/sea.theme.json"
    )
    assert from_file != chessmedia.image(MATE, size=64, theme="green")


@pytest.mark.parametrize(
    ("board", "variant"),
    [
        (chess.Board(), "standard"),
        (chess.Board("r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 3 20"), "standard"),
        (chess.Board.from_chess960_pos(3), "chess960"),
        (chess.Board.from_chess960_pos(518), "chess960"),
        (chess.Board("1r2k1r1/pppppppp/8/8/8/8/PPPPPPPP/1R2K1R1 w GBgb - 0 1", chess960=True), "chess960"),
        (chess.variant.AntichessBoard(), "antichess"),
        (chess.variant.GiveawayBoard("rn2k2r/pppppppp/8/8/8/8/PPPPPPPP/RN2K2R w KQkq - 0 1"), "antichess"),
        (chess.variant.SuicideBoard("rn2k2r/pppppppp/8/8/8/8/PPPPPPPP/RN2K2R w KQkq - 0 1"), "antichess"),
        (chess.variant.AtomicBoard(), "atomic"),
        (chess.variant.CrazyhouseBoard(), "crazyhouse"),
        (chess.variant.HordeBoard(), "horde"),
        (chess.variant.KingOfTheHillBoard(), "kingofthehill"),
        (chess.variant.RacingKingsBoard(), "racingkings"),
        (chess.variant.ThreeCheckBoard(), "threecheck"),
    ],
)
def test_a_board_brings_its_moves_and_its_variant(board, variant):
    for seed in range(10):
        chance = random.Random(seed)
        played = board.copy()
        while len(played.move_stack) < 120 and not played.is_game_over():
            moves = list(played.legal_moves)
            played.push(chance.choice([move for move in moves if played.is_castling(move)] or moves))
        for source in (played, chess.pgn.Game.from_board(played)):
            (game,) = chessmedia.read(source)
            assert (game["error"], game["variant"], game["plies"]) == (None, variant, len(played.move_stack))
            assert game["fen"].split()[0].split("[")[0].replace("~", "") == played.board_fen(promoted=False)
    assert chessmedia.image(played, size=64).notices == []


def test_a_node_and_a_bare_placement_are_positions():
    node = chess.pgn.read_game(io.StringIO(MATE)).next()
    assert chessmedia.image(node, size=64) == chessmedia.image("1. f3", size=64)
    assert chessmedia.image(chess.BaseBoard(), size=64) == chessmedia.image(chess.Board(), size=64)


def test_notices_name_keywords():
    assert chessmedia.animate(MATE, size=64, max_delay=3).notices == [
        'max_delay does nothing without delay="real"'
    ]
    assert chessmedia.image("1. e4 *\n\n1. d4 *", size=64).notices == [
        "<text> has more than one game; this is number 1. Choose with game"
    ]


def test_an_engine_reviews_the_game():
    picture = chessmedia.image("1. f3 e5 2. g4", size=64, engine="stockfish", depth=4, suggest=1)
    assert "Arrow from d8 to h4." in picture.alt_text


def test_saving_makes_folders_and_refuses_a_false_extension():
    picture = chessmedia.animate(MATE, size=64)
    picture.save("new/game.GIF")
    assert Path("new/game.GIF").read_bytes() == picture
    with pytest.raises(chessmedia.OptionError, match='format="mp4"'):
        picture.save(Path("game.mp4"))
    assert not Path("game.mp4").exists()


def test_a_picture_survives_pickling():
    picture = chessmedia.image(MATE, size=64)
    copy = pickle.loads(pickle.dumps(picture))
    assert (copy, vars(copy)) == (picture, vars(picture))


def test_a_notebook_shows_each_format():
    def shown(picture):
        return DisplayFormatter().format(picture)[0]

    png = chessmedia.image(MATE, size=64)
    assert base64.b64decode(shown(png)["image/png"]) == png and shown(png)["text/plain"] == repr(png)
    assert "<svg" in shown(chessmedia.image(MATE, size=64, format="svg"))["image/svg+xml"]
    assert shown(chessmedia.animate(MATE, size=64, format="mp4"))["text/html"].startswith("<video controls")
    page = shown(chessmedia.animate(f'[White "<b>"]\n[Black "B"]\n\n{MATE}', size=64))["text/html"]
    assert page.startswith('<img src="data:image/gif;base64,') and "&lt;b&gt;" in page


def test_a_sites_answer_may_be_a_dict():
    answer = {"moves": "e4 e5", "players": {"white": {"user": {"name": "Pupil"}}, "black": {"aiLevel": 1}}}
    picture = chessmedia.image(answer, size=64)
    assert picture == chessmedia.image(json.dumps(answer), size=64) and "Pupil (White)" in picture.alt_text

"""board() and svg.board() beside chess.svg.board. scripts/test-wheel runs these with python-chess 1 and 2."""

import inspect
import io
import pickle
import random
import re
import subprocess
from pathlib import Path

import cairosvg
import chess
import chess.pgn
import chess.svg
import chessmedia
import pytest
from chessmedia import svg
from PIL import Image

THEIR_ARGUMENTS = inspect.signature(chess.svg.board).parameters
Arrow = getattr(chess.svg, "Arrow", None) or chess.pgn.Arrow
COLOR_KEYS = [
    *("square light", "square dark", "square light lastmove", "square dark lastmove"),
    *("margin", "inner border", "outer border", "arrow green", "arrow red", "arrow yellow", "arrow blue"),
]


def on_white(png):
    image = Image.open(io.BytesIO(png)).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def by_cairosvg(text):
    return on_white(cairosvg.svg2png(text.encode()))


def by_librsvg(text):
    return on_white(
        subprocess.run(["rsvg-convert"], input=text.encode(), capture_output=True, check=True).stdout
    )


def random_color(chance, may_be_translucent=True):
    digits = f"{chance.getrandbits(32):08x}"
    forms = [
        "#" + digits[:6],
        "#" + digits[:3].upper(),
        "green",
        "Teal",
        f"rgb({chance.randrange(256)}, 9, 200)",
    ]
    return chance.choice(forms + ["#" + digits, "#" + digits[:4]] * may_be_translucent)


def random_board(chance):
    board = chess.BaseBoard(None)
    for square in chance.sample(chess.SQUARES, chance.randrange(33)):
        board.set_piece_at(square, chess.Piece.from_symbol(chance.choice("PNBRQKpnbrqk")))
    return board


def random_arguments(chance):
    """Any of those that leave the squares' corners free."""
    keys = chance.sample(COLOR_KEYS, chance.randrange(6))
    arguments = {
        "orientation": chance.random() < 0.5,
        "lastmove": chance.choice([chess.Move(*chance.sample(chess.SQUARES, 2))] * 3 + [chess.Move.null()]),
        "fill": {
            square: random_color(chance) for square in chance.sample(chess.SQUARES, chance.randrange(12))
        },
        "size": chance.randrange(380, 520),
        "coordinates": chance.choice(
            [True, False] + ["inside", "outside"] * ("flipped" not in THEIR_ARGUMENTS)
        ),
        "colors": {key: random_color(chance, "lastmove" not in key) for key in keys},
        "borders": chance.random() < 0.5,
        "flipped": chance.random() < 0.5,
    }
    return {
        name: value for name, value in arguments.items() if name in THEIR_ARGUMENTS and chance.random() < 0.7
    }


class Pictures:
    """Theirs, and ours as a PNG and as an SVG, looked at where python-chess has its squares."""

    def __init__(self, board, arguments):
        # CairoSVG would drop the alpha of their arrows' own colours.
        self.theirs = by_librsvg(chess.svg.board(board, **arguments))
        self.ours = [
            on_white(chessmedia.board(board, **arguments)),
            by_cairosvg(svg.board(board, **arguments)),
        ]
        assert [image.size for image in self.ours] == [self.theirs.size] * 2
        self.units = int(re.search(r'viewBox="0 0 (\d+)', chess.svg.board(**arguments))[1])
        self.is_turned = arguments.get("orientation", True) == arguments.get("flipped", False)

    def centre(self, square):
        column, row = square % 8, 7 - square // 8
        return complex(7.5 - column, 7.5 - row) if self.is_turned else complex(column + 0.5, row + 0.5)

    def color(self, image, point):
        place = (point * 45 + (self.units - 360) / 2 * (1 + 1j)) * image.width / self.units
        return image.getpixel((int(place.real), int(place.imag)))

    def agree_at(self, point, tolerance=3):
        wanted = self.color(self.theirs, point)
        return all(self.color(image, point) == pytest.approx(wanted, abs=tolerance) for image in self.ours)


def test_every_argument_of_theirs_is_ours():
    for function in (chessmedia.board, svg.board):
        ours = inspect.signature(function).parameters
        assert all(ours[name].kind == theirs.kind for name, theirs in THEIR_ARGUMENTS.items())


@pytest.mark.parametrize("seed", range(25))
def test_the_same_squares_get_the_same_colours(seed):
    chance = random.Random(seed)
    arguments = random_arguments(chance)
    pictures = Pictures(random_board(chance), arguments)
    # Neither pieces nor coordinates reach here.
    assert [square for square in chess.SQUARES if not pictures.agree_at(pictures.centre(square) + 0.44)] == []
    if arguments.get("coordinates", True) in (True, "outside"):
        assert all(pictures.agree_at(point) for point in (4 - 0.17j, 4 + 8.17j, -0.17 + 4j, 8.17 + 4j))


@pytest.mark.parametrize("seed", range(25))
def test_crosses_arrows_and_circles_are_where_theirs_are(seed):
    chance = random.Random(seed)
    arguments = random_arguments(chance)
    # The arrow has the lower half of the board to itself.
    tail, head = chance.randrange(8), chance.randrange(24, 32)
    ring, *crosses = chance.sample(range(32, 64), chance.randint(1, 9))
    color = chance.choice(["green", "red", "blue", "yellow", random_color(chance)])
    arguments["arrows"] = [
        chance.choice([(tail, head), Arrow(tail, head, color=color)]),
        Arrow(ring, ring, color=color),
    ]
    arguments["squares"] = chance.choice([list, chess.SquareSet, lambda some: int(chess.SquareSet(some))])(
        crosses
    )
    pictures = Pictures(None, arguments)
    start, end = pictures.centre(tail), pictures.centre(head)
    along = (end - start) / abs(end - start)
    # Beside the shaft, only the head is wide enough.
    points = [
        start + along * 0.25,
        end - along * 0.25,
        end - along * (0.4 + 0.1j),
        start + along * (0.25 + 0.2j),
    ]
    assert [point for point in points if not pictures.agree_at(point)] == []
    assert pictures.agree_at(pictures.centre(ring) + 0.46 * (0.6 + 0.8j), tolerance=30)
    assert [square for square in range(32, 64) if not pictures.agree_at(pictures.centre(square))] == []


@pytest.mark.parametrize("seed", range(5))
def test_the_pieces_and_the_check_are_those_that_are_given(seed):
    chance = random.Random(seed)
    board, check = random_board(chance), chance.randrange(64)
    picture = chessmedia.board(board, check=check, size=320, coordinates=False, orientation=seed % 2 == 0)
    told = set(re.findall(r"\b[a-h][1-8]\b", picture.alt_text))
    assert told == {chess.square_name(square) for square in board.piece_map()}
    pictures = Pictures(None, {"check": check, "orientation": seed % 2 == 0})
    red = [
        square
        for square in chess.SQUARES
        if pictures.color(pictures.ours[0], pictures.centre(square))[1] < 20
    ]
    assert red == [check] and pictures.agree_at(pictures.centre(check), tolerance=12)


def test_nothing_is_highlighted_unless_asked():
    board = chess.Board()
    for move in ("f3", "e5", "g4", "Qh4#"):
        board.push_san(move)
    same = {"size": 128, "coordinates": False}
    plain = chessmedia.image(
        board, size=128, bare=True, hide="last-move,check", light="#ffce9e", dark="#d18b47"
    )
    assert on_white(chessmedia.board(board, **same)) == on_white(plain)
    assert chessmedia.board(board, **same).notices == []


@pytest.mark.parametrize("seed", range(40))
def test_the_svg_is_no_larger_than_theirs(seed):
    chance = random.Random(seed)
    arguments = random_arguments(chance)
    arguments["arrows"] = [
        Arrow(
            chance.randrange(64),
            chance.randrange(64),
            color=chance.choice(["green", "red", random_color(chance)]),
        )
        for _ in range(chance.choice([0, 1, 3, 8]))
    ]
    arguments |= {
        "check": chance.choice([None, 4]),
        "squares": chance.sample(chess.SQUARES, chance.randrange(9)),
    }
    board = chance.choice([None, chess.Board(), random_board(chance), random_board(chance)])
    assert len(svg.board(board, **arguments)) <= len(chess.svg.board(board, **arguments))


def test_librsvg_and_cairosvg_draw_the_svg_as_the_png_is():
    arguments = {"size": 390, "check": chess.E8, "arrows": [(chess.G1, chess.F3)], "squares": [chess.A4]}
    png = on_white(chessmedia.board(chess.Board(), **arguments)).tobytes()
    for draw in (by_librsvg, by_cairosvg):
        drawn = draw(svg.board(chess.Board(), **arguments)).tobytes()
        assert sum(abs(one - other) for one, other in zip(png, drawn, strict=True)) / len(png) < 1


def test_boards_in_one_page_share_no_name():
    texts = [svg.board(chess.Board(), check=square, fill={square: "red"}) for square in chess.SQUARES]
    names = [name for text in texts for name in re.findall(r' id="([^"]+)"', text)]
    assert len(names) == len(set(names)) and not any("<style" in text or "<?xml" in text for text in texts)
    for text in texts:
        assert set(re.findall(r'(?:href="|url\()#([^")]+)', text)) == set(re.findall(r' id="([^"]+)"', text))


def test_the_svg_is_a_str_that_shows_itself():
    text = svg.board(chess.Board(), arrows=[svg.Arrow(chess.E2, chess.E4, color="red")])
    assert isinstance(text, str) and text._repr_svg_() == text._repr_html_() == text
    assert "Arrow from e2 to e4." in pickle.loads(pickle.dumps(text)).alt_text


@pytest.mark.parametrize("size", [16, 50, 333, 1001])
def test_size_is_that_of_the_whole_image(size):
    for arguments in ({}, {"borders": True}, {"coordinates": "inside", "borders": True}):
        assert on_white(chessmedia.board(chess.Board(), size=size, **arguments)).size == (size, size)
    assert f' width="{size}" height="{size}" viewBox="0 0 390 390"' in svg.board(size=size)
    assert " width=" not in svg.board().partition(">")[0]


def test_a_clear_margin_stays_clear():
    clear = {"colors": {"margin": "none", "square light": "#ffffff80"}, "size": 390}
    image = Image.open(io.BytesIO(chessmedia.board(**clear)))
    assert [image.getpixel(point)[3] for point in ((2, 2), (30, 30), (75, 30))] == [0, 128, 255]
    assert on_white(chessmedia.board(format="gif", **clear)).getpixel((2, 2)) == (255, 255, 255)


def test_our_keywords_work_too():
    green = on_white(chessmedia.board(theme="green", fill="a1:#123456", orientation="black", size=390))
    assert [green.getpixel(point) for point in ((30, 30), (360, 30))] == [(255, 255, 221), (0x12, 0x34, 0x56)]
    for words in ({"caption": "Words"}, {"title": "Words"}):
        picture = chessmedia.board(size=200, format="svg", **words)
        assert picture.width == 200 < picture.height and picture.notices == []
    assert chessmedia.board(size=64, format="pdf").startswith(b"%PDF")


def test_an_engine_and_a_selection_follow_the_rules():
    pinned = chess.Board("4r1k1/8/8/8/8/8/4R3/4K3 w - - 0 1")
    same = {"size": 128, "select": chess.E2, "theme": "brown"}
    plain = chessmedia.image(pinned, **same)
    assert on_white(chessmedia.board(pinned, coordinates=False, **same)) == on_white(plain)
    assert "Arrow from e2 to e8." in chessmedia.board(pinned, engine="stockfish", depth=4, suggest=1).alt_text


@pytest.mark.parametrize("function", [chessmedia.board, svg.board])
def test_style_gets_a_warning(function):
    with pytest.warns(UserWarning, match="style is ignored") as caught:
        assert function(style=".square {}") == function()
    assert [Path(warning.filename) for warning in caught] == [Path(__file__)]


@pytest.mark.parametrize(
    ("arguments", "start"),
    [
        ({"size": 8}, "size takes a whole number from 16 to 4096"),
        ({"size": "large"}, "size takes a number of pixels"),
        ({"check": 64}, "check takes a square from 0 to 63"),
        ({"fill": {0: "url(#a)"}}, "fill takes a colour"),
        ({"fill": {0: "reddish"}}, "fill takes a colour"),
        ({"colors": {"margin": "a b"}}, "colors takes a colour"),
        ({"arrows": [5]}, "arrows takes a list of Arrows or pairs"),
        ({"arrows": [(0, 1)] * 600}, "a board takes at most 512"),
        ({"lastmove": "e2e4"}, "lastmove takes a chess.Move"),
        ({"coordinates": "left"}, "coordinates takes True, False"),
    ],
)
def test_a_bad_argument_is_named(arguments, start):
    with pytest.raises(chessmedia.OptionError, match="^" + start):
        chessmedia.board(**arguments)

"""Python's own values for what lies on the board."""

import chess
import chess.svg
import chessmedia
import numpy
import pandas
import pytest

EMPTY = "8/8/8/8/8/8/8/8"
FLAT = [square * 1.125 - 9 for square in chess.SQUARES]
GRID = numpy.array(FLAT).reshape(8, 8)[::-1]
LABELLED = pandas.DataFrame(GRID, index=range(8, 0, -1), columns=list("abcdefgh"))


def drawn(**options):
    return chessmedia.image(EMPTY, size=128, **options)


@pytest.mark.parametrize(
    ("values", "texts"),
    [
        ({"arrow": (chess.E2, chess.E4)}, {"arrow": "e2e4"}),
        ({"arrow": [("e2", "e4"), [chess.A1, chess.A3]]}, {"arrow": ["e2e4", "a1a3"]}),
        ({"arrow": ("e2e4", "a1a3")}, {"arrow": ["e2e4", "a1a3"]}),
        ({"arrow": numpy.array([[12, 28], [0, 16]])}, {"arrow": ["e2e4", "a1a3"]}),
        ({"arrow": chess.svg.Arrow(chess.E2, chess.E4, color="#00c8")}, {"arrow": "e2e4:#0000cc88"}),
        (
            {"arrow": [chess.svg.Arrow(chess.E2, chess.E2, color="red"), chess.Move.null()]},
            {"mark": "e2:red"},
        ),
        ({"arrow": chessmedia.svg.Arrow(chess.E2, chess.E4, "blue")}, {"arrow": "e2e4:blue"}),
        ({"arrow": {chess.Move.from_uci("e2e4"): ("blue", "+0.3")}}, {"arrow": "e2e4:blue:+0.3"}),
        ({"line": [(chess.A1, chess.H8)]}, {"line": "a1h8"}),
        ({"mark": {chess.D4: "red", "e5": "#00f"}}, {"mark": ["d4:red", "e5:#00f"]}),
        ({"mark": (chess.D4, numpy.int64(chess.E5))}, {"mark": "d4,e5"}),
        ({"fill": chess.SquareSet(chess.BB_CENTER), "mark": chess.SquareSet()}, {"fill": "d4-e5"}),
        ({"fill": {(chess.A1, chess.B2): "red", "d4-e5": "teal"}}, {"fill": ["a1,b2:red", "d4-e5:teal"]}),
        ({"outline": chess.SquareSet(chess.BB_CENTER)}, {"outline": "d4-e5"}),
        ({"outline": [chess.SquareSet([0]), chess.SquareSet([1])]}, {"outline": ["a1", "b1"]}),
        (
            {"symbol": {"e6": "star", chess.A1: ("dot", "red"), 1: 12}},
            {"symbol": ["e6:star", "a1:dot:red", "b1:12"]},
        ),
        ({"last_move": (chess.E2, chess.E4)}, {"last_move": "e2e4"}),
        (
            {"heat": FLAT, "heat_colors": ["white", "red", "black"], "heat_range": (-20, 99.5)},
            {"heat": FLAT, "heat_colors": "white,red,black", "heat_range": "-20:99.5"},
        ),
    ],
)
def test_a_value_means_what_its_text_does(values, texts):
    assert drawn(**values) == drawn(**texts) != drawn()


@pytest.mark.parametrize(
    "values",
    [
        FLAT,
        numpy.array(FLAT, dtype="float32"),
        GRID,
        GRID.tolist(),
        dict(enumerate(FLAT)),
        list(zip(chess.SQUARE_NAMES, FLAT, strict=True)),
        pandas.Series(FLAT, index=chess.SQUARE_NAMES)[::-1],
        pandas.DataFrame(GRID),
        LABELLED,
        LABELLED.sort_index(),
        LABELLED.T,
        pandas.DataFrame({"square": chess.SQUARES, "value": FLAT}),
        pandas.DataFrame({"value": FLAT}, index=chess.SQUARE_NAMES),
    ],
    ids=lambda values: type(values).__name__,
)
def test_each_shape_of_values_makes_the_same_heat_map(values):
    table = "".join(",".join(map(str, row)) + "\n" for row in GRID.tolist())
    assert drawn(heat=values, show="values") == drawn(heat=table, show="values")


def test_a_square_without_a_value_stays_plain():
    wanted = drawn(heat="a1,1e-9\nb3,2\n")
    for values in (
        {"a1": 1e-9, "b3": 2, "c1": None, "d1": float("nan"), "e1": pandas.NA},
        pandas.DataFrame({"a": {1: 1e-9}, "b": {3: 2}}),
        numpy.ma.masked_equal([1e-9] + [0] * 16 + [2] + [0] * 46, 0),
    ):
        assert drawn(heat=values) == wanted


@pytest.mark.parametrize(
    ("options", "end"),
    [
        ({"heat": [1] * 63}, "not 63 values"),
        ({"heat": GRID[:7]}, "not 7 rows of 8"),
        ({"heat": pandas.DataFrame(GRID[:7])}, "not 7 rows of 8 without such labels"),
        ({"heat": {"e9": 1}}, "not 'e9'"),
        ({"heat": {"e4": "much"}}, "for e4, not 'much'"),
        ({"heat": {"e4": 1, chess.E4: 2}}, "more than one value for e4"),
        ({"heat": {}}, "no value for any square"),
        ({"arrow": [(1, 2, 3)]}, r"not \(1, 2, 3\)"),
        ({"select": chess.SquareSet([1])}, "not a SquareSet"),
    ],
)
def test_a_bad_value_is_told(options, end):
    with pytest.raises(chessmedia.OptionError, match=end + "$"):
        drawn(**options)


def test_no_array_library_is_imported(python):
    code = "import chessmedia, sys; chessmedia.board(heat=range(64)); print({'numpy', 'chess'} & set(sys.modules))"
    assert python(code) == "set()"

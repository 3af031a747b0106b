"""python-chess's squares, moves and arrows, known by their shape and not by their class."""

import operator
from collections.abc import Iterable
from typing import Any

from ._errors import OptionError

NAMES: tuple[str, ...] = tuple(file + rank for rank in "12345678" for file in "abcdefgh")
_NUMBERS = {name: number for number, name in enumerate(NAMES)}


def is_number(value: object) -> bool:
    """A SquareSet and an array have an __index__ too."""
    return hasattr(value, "__index__") and not isinstance(value, Iterable | bool)


def is_square(value: object) -> bool:
    return value.lower() in _NUMBERS if isinstance(value, str) else is_number(value)


def square(keyword: str, value: Any) -> int:
    """The number of a square that is given by that, or by its name."""
    if type(value) is int and 0 <= value < 64:
        return value
    if not is_square(value):
        raise OptionError(f'{keyword} takes a square such as chess.E4 or "e4", not {value!r:.60}')
    number = _NUMBERS[value.lower()] if isinstance(value, str) else operator.index(value)
    if not 0 <= number < 64:
        raise OptionError(f"{keyword} takes a square from 0 to 63, not {number}")
    return number


def is_null_move(value: object) -> bool:
    return hasattr(value, "from_square") and not value


def stroke(keyword: str, value: Any) -> tuple[int, int, str | None] | None:
    """The tail, the head and the colour of an Arrow, a Move or a pair of squares. None for anything else."""
    if hasattr(value, "tail") and hasattr(value, "head") and is_square(value.tail):
        return square(keyword, value.tail), square(keyword, value.head), getattr(value, "color", None)
    if hasattr(value, "from_square") and hasattr(value, "to_square"):
        return square(keyword, value.from_square), square(keyword, value.to_square), None
    parts = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(parts, tuple | list) and len(parts) == 2 and all(map(is_square, parts)):
        return square(keyword, parts[0]), square(keyword, parts[1]), None
    return None

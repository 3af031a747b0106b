"""Lists, mappings, arrays and data frames as the text of a heat map's table. No array library is imported."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

from ._errors import OptionError
from ._squares import NAMES, is_square, square

_SHAPES = "8 rows of 8 values with rank 8 first, 64 values from a1 to h8, or a mapping of squares to values"
_FILES = tuple("abcdefgh")
_RANKS = tuple("87654321")


def heat_table(given: object) -> str:
    lines: dict[str, str] = {}
    for place, value in _cells(given):
        name = NAMES[square("heat", place)]
        if name in lines:
            raise OptionError(f"heat has more than one value for {name}")
        number = _number(name, value)
        lines[name] = "" if math.isnan(number) else f"{name},{number!r}\n"
    if not any(lines.values()):
        raise OptionError("heat has no value for any square")
    return "".join(lines.values())


def _cells(given: Any) -> Iterable[Sequence[object]]:
    """Each square with its value."""
    if hasattr(given, "columns") and hasattr(given, "to_numpy"):
        return _cells_of_frame(given)
    if hasattr(given, "items"):
        return list(given.items())
    rows = _listed(given)
    if rows is None:
        raise OptionError(f"heat takes {_SHAPES}, not {given!r:.60}")
    nested = [row for row in map(_listed, rows) if row is not None]
    if not nested and len(rows) == 64:
        return list(enumerate(rows))
    lengths = {len(row) for row in nested} if len(nested) == len(rows) else set()
    if lengths == {2}:
        return nested
    if lengths == {8} and len(rows) == 8:
        return _grid(nested, across=_FILES, down=_RANKS)
    width = " or ".join(map(str, sorted(lengths)))
    raise OptionError(f"heat takes {_SHAPES}, not {len(rows)} {f'rows of {width}' if width else 'values'}")


def _cells_of_frame(frame: Any) -> Iterable[Sequence[object]]:
    """Labels that are files or ranks count, in any order and either way round, and some may be missing."""
    rows = frame.to_numpy().tolist()
    index = list(getattr(frame, "index", range(len(rows))))
    across, down = ([str(label).lower() for label in labels] for labels in (frame.columns, index))
    (files_across, ranks_across), (files_down, ranks_down) = (
        [set(labels) <= set(axis) for axis in (_FILES, _RANKS)] for labels in (across, down)
    )
    is_grid = files_across and ranks_down or files_down and ranks_across
    if not is_grid and len(across) == 1 and all(map(is_square, index)):
        return [(label, row[0]) for label, row in zip(index, rows, strict=True)]
    if not is_grid and len(across) == 2:
        # Beside floats, the squares' numbers would have become floats too.
        return list(zip(frame[frame.columns[0]], (row[1] for row in rows), strict=True))
    if not is_grid and (len(across), len(down)) != (8, 8):
        raise OptionError(f"heat takes {_SHAPES}, not {len(down)} rows of {len(across)} without such labels")
    if files_down and not files_across:
        return _grid(rows, across if ranks_across else _RANKS[::-1], down)
    return _grid(rows, across if files_across else _FILES, down if ranks_down else _RANKS)


def _grid(rows: list[list[object]], across: Sequence[str], down: Sequence[str]) -> list[Sequence[object]]:
    return [
        (max(x, y) + min(x, y), value)
        for y, row in zip(down, rows, strict=True)
        for x, value in zip(across, row, strict=True)
    ]


def _listed(value: Any) -> list[Any] | None:
    value = value.tolist() if hasattr(value, "tolist") else value
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str | bytes) else None


def _number(name: str, value: Any) -> float:
    """Not a number, for a square without a value."""
    if value is None or type(value).__name__ == "NAType":
        return math.nan
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        number = math.inf
    if math.isinf(number):
        raise OptionError(f"heat takes a finite number for {name}, not {value!r:.60}")
    return number

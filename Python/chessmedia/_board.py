"""A board from the arguments of python-chess's chess.svg.board."""

from __future__ import annotations

import math
import operator
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Literal, Protocol, SupportsInt, cast

from ._colors import INVISIBLE, css_color
from ._errors import OptionError
from ._request import Request, document_keywords
from ._results import Picture
from ._sources import placement, position
from ._squares import is_null_move, square, stroke

if TYPE_CHECKING:
    import chess
    from typing_extensions import Unpack

    from ._options import BoardOptions


class ArrowLike(Protocol):
    """python-chess's Arrow, whose module depends on its version, or ours."""

    @property
    def tail(self) -> int: ...
    @property
    def head(self) -> int: ...
    @property
    def color(self) -> str: ...


# The colours of python-chess's pictures, each with those of our keywords that take its place.
_USUAL_COLORS: dict[str, tuple[str, tuple[str, ...]]] = {
    "square light": ("#ffce9e", ("theme", "light")),
    "square dark": ("#d18b47", ("theme", "dark")),
    "square light lastmove": ("#cdd16a", ("theme", "light", "accent")),
    "square dark lastmove": ("#aaa23b", ("theme", "dark", "accent")),
    "margin": ("#212121", ("theme",)),
    "coord": ("#e5e5e5", ("theme",)),
    "inner border": ("#111111", ()),
    "outer border": ("#111111", ()),
}
_BRUSHES = {"green": "#15781b80", "red": "#88202080", "yellow": "#e68f00b3", "blue": "#00308880"}
# A bare board would have no place for what these ask for.
_WANT_PANELS = frozenset({"title", "show", "preset", "move_list"})
# These need more of a board than its pieces.
_WANT_RULES = frozenset({"engine", "select"})
_SVG_SIZE = re.compile(rb' width="\d+px" height="\d+px"')


def board(
    board: chess.BaseBoard | None = None,
    *,
    orientation: chess.Color | str = True,
    lastmove: chess.Move | None = None,
    check: int | None = None,
    arrows: Iterable[ArrowLike | tuple[int, int]] = (),
    fill: Mapping[Any, str] | Iterable[int | str] | None = None,
    squares: SupportsInt | Iterable[int] | None = None,
    size: int | None = None,
    coordinates: bool | Literal["inside", "outside"] = True,
    colors: Mapping[str, str] | str | None = None,
    flipped: bool = False,
    borders: bool = False,
    style: str | None = None,
    format: str | None = None,
    **options: Unpack[BoardOptions],
) -> Picture:
    """Draws a board as chess.svg.board does, from the same arguments: a PNG, unless `format` says otherwise.

    It has only the pieces and what is asked for. `size` is that of the whole image, with its margin. The
    keywords of image() work too, and `orientation`, `fill` and `colors` also take what they take there.
    """
    warn_of_style(style)
    ours: dict[str, object] = {name: value for name, value in options.items() if value is not None}
    ours["format"] = format
    ours["orientation"] = _orientation(orientation, flipped)
    ours.setdefault("bare", _WANT_PANELS.isdisjoint(ours))
    if isinstance(colors, str):
        ours["colors"], colors = colors, None
    if fill is not None and not isinstance(fill, Mapping):
        ours["fill"], fill = fill, None
    # An SVG is always drawn in the same units, and only its root tells its size.
    is_svg = isinstance(format, str) and format.lower() == "svg"
    shown_size = _size(size)

    words = [
        *_frame(None if is_svg else shown_size, coordinates, borders),
        *_colors(colors or {}, ours),
        *_highlights(lastmove, check, fill or {}, squares),
        *_arrows(() if arrows is None else arrows, colors or {}),
    ]
    fen = f"{placement(board)} {'w' if getattr(board, 'turn', True) else 'b'}"
    if hasattr(board, "legal_moves") and not _WANT_RULES.isdisjoint(ours):
        fen = position(cast("chess.Board", board))
        words.append("rules")
    picture = Request("board", fen, ours, board=" ".join(words)).draw("image")
    return _resized(picture, shown_size) if is_svg else picture


def warn_of_style(style: str | None) -> None:
    """Points at the line that called the function which calls this."""
    if style:
        warnings.warn("style is ignored, since the picture has no CSS classes; use colors", stacklevel=3)


def _orientation(orientation: object, flipped: bool) -> object:
    if not isinstance(orientation, str):
        return bool(orientation) != bool(flipped)
    if flipped:
        raise OptionError("flipped needs a colour for orientation")
    return orientation


def _size(size: Any) -> float | None:
    try:
        number = math.nan if size is None else float(size)
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if size is not None and not 0 < number < 1e6:
        raise OptionError(f"size takes a number of pixels, not {size!r:.60}")
    return None if size is None else number


def _frame(size: float | None, coordinates: object, borders: bool) -> Iterator[str]:
    if size is not None:
        yield f"size:{round(size)}"
    if not isinstance(coordinates, str):
        coordinates = "outside" if coordinates else "none"
    elif coordinates not in ("inside", "outside"):
        raise OptionError(f'coordinates takes True, False, "inside" or "outside", not {coordinates!r:.60}')
    yield f"coordinates:{coordinates}"
    if borders:
        yield "borders"


def _colors(colors: Mapping[str, str], ours: Mapping[str, object]) -> Iterator[str]:
    for key, (usual, rivals) in _USUAL_COLORS.items():
        if key in colors:
            yield f"{key.replace(' ', '-')}:{css_color('colors', colors[key])}"
        elif ours.keys().isdisjoint(rivals):
            yield f"{key.replace(' ', '-')}:{usual}"


def _highlights(lastmove: object, check: object, fill: Mapping[Any, str], squares: Any) -> Iterator[str]:
    if lastmove is not None and not is_null_move(lastmove):
        move = stroke("lastmove", lastmove)
        if move is None:
            raise OptionError(f"lastmove takes a chess.Move, not {lastmove!r:.60}")
        yield f"lastmove:{move[0]}" if move[0] == move[1] else f"lastmove:{move[0]}:{move[1]}"
    if check is not None:
        yield f"check:{square('check', check)}"
    for place, given in fill.items():
        if (color := css_color("fill", given)) != INVISIBLE:
            yield f"fill:{square('fill', place)}:{color}"
    if isinstance(squares, Iterable):
        crossed = sorted({square("squares", place) for place in squares})
    else:
        mask = 0 if squares is None else operator.index(squares)
        crossed = [number for number in range(64) if mask >> number & 1] if mask else []
    if crossed:
        yield "squares:" + ":".join(map(str, crossed))


def _arrows(arrows: Iterable[object], colors: Mapping[str, str]) -> Iterator[str]:
    for arrow in arrows:
        found = stroke("arrows", arrow)
        if found is None:
            raise OptionError(f"arrows takes a list of Arrows or pairs of squares, not {arrow!r:.60}")
        tail, head, name = found
        name = "green" if name is None else name
        color = colors.get(f"arrow {name}") or _BRUSHES.get(name, name)
        yield f"arrows:{tail}:{head}:{css_color('arrows', color)}"


def _resized(svg: Picture, size: float | None) -> Picture:
    """Without a size, it fills whatever shows it."""
    width = svg.width if size is None else size
    height = svg.height * width / svg.width
    attributes = "" if size is None else f' width="{width:g}" height="{height:g}"'
    resized = Picture(_SVG_SIZE.sub(attributes.encode(), svg, count=1))
    vars(resized).update(vars(svg), width=round(width), height=round(height))
    return resized


document_keywords(board)

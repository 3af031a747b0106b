"""Takes the place of chess.svg:

from chessmedia import svg
svg.board(board, lastmove=board.peek(), size=400)
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, SupportsInt

from . import _board

if TYPE_CHECKING:
    import chess
    from typing_extensions import Unpack

    from ._options import BoardOptions

__all__ = ["Arrow", "SVG", "board"]


class Arrow(NamedTuple):
    """From one square to another, or a circle if both are the same. python-chess's own Arrows work too."""

    tail: int
    head: int
    color: str = "green"
    """Green, red, yellow or blue, which are translucent, or any colour of CSS."""


class SVG(str):
    """An svg element, which is also a whole file. It shows itself in a notebook."""

    alt_text: str
    """A description for screen readers."""
    notices: list[str]
    """What the command would print, such as a keyword without effect."""

    def _repr_svg_(self) -> str:
        return self

    def _repr_html_(self) -> str:
        return self


def board(
    board: chess.BaseBoard | None = None,
    *,
    orientation: chess.Color | str = True,
    lastmove: chess.Move | None = None,
    check: int | None = None,
    arrows: Iterable[_board.ArrowLike | tuple[int, int]] = (),
    fill: Mapping[Any, str] | Iterable[int | str] | None = None,
    squares: SupportsInt | Iterable[int] | None = None,
    size: int | None = None,
    coordinates: bool | Literal["inside", "outside"] = True,
    colors: Mapping[str, str] | None = None,
    flipped: bool = False,
    borders: bool = False,
    style: str | None = None,
    **options: Unpack[BoardOptions],
) -> SVG:
    """Draws a board as chess.svg.board does, from the arguments of that and of chessmedia.board()."""
    _board.warn_of_style(style)
    picture = _board.board(
        board,
        orientation=orientation,
        lastmove=lastmove,
        check=check,
        arrows=arrows,
        fill=fill,
        squares=squares,
        size=size,
        coordinates=coordinates,
        colors=colors,
        flipped=flipped,
        borders=borders,
        format="svg",
        **options,
    )
    # A web page has no place for the XML declaration.
    text = SVG(picture[picture.index(b"<svg") :].decode())
    text.alt_text = picture.alt_text
    text.notices = picture.notices
    return text

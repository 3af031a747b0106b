"""What the functions return."""

from __future__ import annotations

import binascii
import os
from typing import Literal, TypedDict

from ._errors import OptionError
from ._keywords import MEDIA_TYPES
from ._library import library
from ._threads import workshop

_MARKDOWN = "text/markdown; charset=utf-8"


class Picture(bytes):
    """The file of an animation, a still, a sheet or a book."""

    media_type: str
    """Such as "image/gif"."""
    alt_text: str
    """A description for screen readers."""
    notices: list[str]
    """What the command would print: a keyword without effect, or what was given up to meet a limit."""
    width: int
    """In pixels, panels included."""
    height: int

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the file whole or not at all, and makes missing folders.

        An extension of another format is an OptionError, and a failure to write an OSError.
        """
        suffix = os.path.splitext(path)[1][1:].lower()
        named = "jpeg" if suffix == "jpg" else suffix
        promised = _MARKDOWN if suffix == "md" else MEDIA_TYPES.get(named, self.media_type)
        is_animated_png = (promised, self.media_type) == ("image/png", "image/apng")
        if promised != self.media_type and not is_animated_png:
            advice = "give its name to book()" if suffix == "md" else f'draw it with format="{named}"'
            raise OptionError(f"this is {self.media_type}; for a .{suffix} file, {advice}")
        name = os.fsencode(path)
        if b"\0" in name:
            raise ValueError("embedded null byte")
        with workshop.visit():
            code = library.pgn2gif_save(name, self, len(self))
        if code:
            raise OSError(code, os.strerror(code), os.fspath(path))

    def __repr__(self) -> str:
        return f"<Picture {self.media_type}, {self.width}x{self.height}, {len(self)} bytes>"

    __str__ = __repr__

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> dict[str, str]:
        """Shows it in a notebook. What not every notebook knows by its type goes into HTML as well."""
        import html

        if self.media_type == "image/svg+xml":
            return {"text/plain": repr(self), self.media_type: self.decode()}
        if self.media_type == _MARKDOWN:
            return {"text/plain": repr(self), "text/markdown": self.decode()}
        if self.media_type == MEDIA_TYPES["html"]:
            # A whole page's style would spread to the notebook.
            return {"text/plain": repr(self), "text/html": self.decode().split("<body>")[-1].split("</body>")[0]}
        encoded = binascii.b2a_base64(self, newline=False).decode()
        bundle = {"text/plain": repr(self)}
        if self.media_type in ("image/png", "image/gif", "application/pdf"):
            bundle[self.media_type] = encoded
        source = f'src="data:{self.media_type};base64,{encoded}"'
        words = html.escape(self.alt_text)
        if self.media_type.startswith("video/"):
            bundle["text/html"] = f'<video controls {source} aria-label="{words}"></video>'
        elif self.media_type not in ("image/png", "application/pdf"):
            bundle["text/html"] = f'<img {source} alt="{words}">'
        return bundle


class Row(TypedDict):
    """One file of a batch. For a sheet, the keys from `game` to `themes` and from `move` on are empty."""

    file: str
    """As it can be opened from the current folder, or its name in an archive."""
    game: int | None
    """The item's place in the source, from 1."""
    id: str | None
    white: str | None
    black: str | None
    fen: str | None
    """Of the position that is pictured."""
    turn: Literal["white", "black"] | None
    orientation: Literal["white", "black"] | None
    solution: str | None
    """A puzzle's moves in SAN, without numbers."""
    rating: int | None
    themes: list[str]
    alt: str | None
    width: int
    height: int
    bytes: int
    move: str | None
    """The one that led to the picture, as "12...Nf6"."""
    comment: str | None
    """The file's, for the pictured position."""
    board: list[int] | None
    """The squares' x, y, width and height in the image."""


class Rows(list[Row]):
    """A row for each file of a batch, in the order of the input."""

    notices: list[str]
    """What the command would print."""


class GameFault(TypedDict):
    """Where a game stops making sense, and why."""

    line: int
    column: int
    message: str


class Move(TypedDict):
    """One move of a game or of a side line."""

    point: str
    """What the keywords at, from_ and to take for it."""
    san: str
    ply: int
    depth: int
    """0 in the main line."""
    fen: str
    comment: str | None


class _Tree(TypedDict, total=False):
    moves: list[Move]
    """Only with tree=True, in the order of the PGN."""


class GameInfo(_Tree):
    """One game, puzzle or position of a source."""

    game: int
    """Its place in the source, from 1."""
    tags: dict[str, str]
    variant: str
    plies: int
    fen: str | None
    """At the end of the main line."""
    status: str | None
    error: GameFault | None

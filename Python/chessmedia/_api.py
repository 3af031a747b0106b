"""The functions. Their keywords and the help for those are generated from the library's table."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from ._errors import BatchError, OptionError
from ._library import library
from ._request import Request, document_keywords
from ._results import GameInfo, Picture, Rows
from ._values import with_keywords

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import (
        AnimateOptions,
        AnimationsOptions,
        BookOptions,
        ImageOptions,
        ImagesOptions,
        ReadOptions,
        ScenariosOptions,
        SheetOptions,
        ThumbnailsOptions,
        WorksheetOptions,
    )
    from ._sources import Source

_GAMES_AT_A_TIME = 256


def animate(source: Source, **options: Unpack[AnimateOptions]) -> Picture:
    """Plays a game, or a puzzle's solution: a GIF, unless `format` says otherwise.

    A source is text (str or bytes), a file (a Path), a chess.pgn.Game, or a chess.Board with its moves.
    """
    return _draw("animate", source, options)


def image(source: Source, **options: Unpack[ImageOptions]) -> Picture:
    """Draws one position, by default a game's last: a PNG, unless `format` says otherwise.

    A source is text (str or bytes) such as a FEN, a file (a Path), a chess.pgn.Game or a chess.Board.
    """
    return _draw("image", source, options)


def sheet(source: Source, **options: Unpack[SheetOptions]) -> Picture:
    """Puts all games or puzzles side by side: a PNG with up to 16 boards, unless `sheet` sets a grid."""
    return _draw("sheet", source, options)


def worksheet(source: Source, **options: Unpack[WorksheetOptions]) -> Picture:
    """Makes a PDF of all puzzles as numbered diagrams, with their solutions after them."""
    return _draw("worksheet", source, options)


def book(
    source: Source, output: str | os.PathLike[str] | None = None, **options: Unpack[BookOptions]
) -> Picture:
    """Makes one document of all games or chapters, with their comments, side lines and diagrams.

    It is a PDF, or with format="svg" or "png" Markdown that holds such images. With an output, NAME.pdf or
    NAME.md, it is written there as well, and Markdown's images go into a folder beside it.
    """
    if output is None:
        return _draw("book", source, options, None)
    written = _draw("book", source, options, _path(output))
    with open(output, "rb") as file:
        document = Picture(file.read())
    vars(document).update(vars(written))
    return document


def animations(
    source: Source, output: str | os.PathLike[str], *, rows: bool = True, **options: Unpack[AnimationsOptions]
) -> Rows:
    """Writes an animation of every game or puzzle to a folder. It returns and raises as thumbnails() does."""
    return _write("animations", source, output, rows, options)


def images(
    source: Source, output: str | os.PathLike[str], *, rows: bool = True, **options: Unpack[ImagesOptions]
) -> Rows:
    """Writes a still of every game to a folder, or with ply="all" of every position.

    It returns and raises as thumbnails() does.
    """
    return _write("images", source, output, rows, options)


def scenarios(
    path: str | os.PathLike[str],
    output: str | os.PathLike[str],
    *,
    rows: bool = True,
    **options: Unpack[ScenariosOptions],
) -> Rows:
    """Draws a scenario file, or an index of them, into a folder. An unchanged picture is not rewritten.

    Keywords win over the file's options. It returns and raises as thumbnails() does.
    """
    from pathlib import PurePath

    return _write("scenarios", PurePath(path), output, rows, options)


def thumbnails(
    source: Source, output: str | os.PathLike[str], *, rows: bool = True, **options: Unpack[ThumbnailsOptions]
) -> Rows:
    """Writes a still of every puzzle, position or game to a folder, NAME.tar or NAME.pdf, on all cores.

    Returns a row for each file, or none with `rows=False`, which keeps the memory flat. A faulty item does
    not stop the others: a BatchError is raised at the end, with their rows.
    """
    return _write("thumbnails", source, output, rows, options)


def _path(output: str | os.PathLike[str]) -> bytes:
    path = os.fsencode(output)
    if b"\0" in path:
        raise OptionError("output cannot hold a NUL character")
    return path


def _write(
    call: str, source: Source, output: str | os.PathLike[str], rows: bool, options: Mapping[str, object]
) -> Rows:
    request = Request(call, source, options)
    path = _path(output)
    answer = request.run(lambda handle: getattr(library, f"chessmedia_{call}")(handle, path, bool(rows)))
    if answer.error:
        raise answer.error
    made = Rows(map(json.loads, answer.content.splitlines()))
    made.notices = answer.notices
    if not answer.failures:
        return made
    first = answer.failures[0]
    others = len(answer.failures) - 1
    error = BatchError(f"{first} (and {others} more)" if others else str(first))
    error.line = first.line
    error.column = first.column
    error.errors = answer.failures
    error.rows = made
    raise error


def read(source: Source, **options: Unpack[ReadOptions]) -> Iterator[GameInfo]:
    """Tells what a source holds, a game at a time and in flat memory, as `pgn2gif info --json` does.

    A faulty game has its "error" set, and does not stop the rest. With tree=True, "moves" has every
    move of every line, with the point that names it. A timeout counts only the time spent on reading.
    """
    return _games(Request("read", source, options))


def _games(request: Request) -> Iterator[GameInfo]:
    while True:
        answer = request.run(lambda handle: library.chessmedia_read(handle, _GAMES_AT_A_TIME))
        for game in map(json.loads, answer.content.splitlines()):
            if request.fault and not game["error"]:
                game["error"] = {"line": 1, "column": 1, "message": request.fault}
            elif game["error"]:
                game["error"]["message"] = with_keywords(game["error"]["message"])
            yield game
        if answer.error:
            raise answer.error
        if not answer.content:
            return


def _draw(call: str, source: Source, options: Mapping[str, object], *more: bytes | None) -> Picture:
    return Request(call, source, options).draw(call, *more)


document_keywords(animate, image, sheet, worksheet, book, animations, images, scenarios, thumbnails, read)

"""Chess games, positions and puzzles as pictures.

chessmedia.animate("1. e4 e5 2. Nf3", size=480).save("game.gif")
"""

from typing import TYPE_CHECKING

from . import svg
from ._api import animate, animations, book, image, images, read, scenarios, sheet, thumbnails, worksheet
from ._board import board
from ._errors import BatchError, Error, InputError, OptionError, Timeout
from ._library import version as __version__
from ._results import GameInfo, Move, Picture, Row, Rows

if TYPE_CHECKING:
    from ._options import (
        AnimateOptions,
        AnimationsOptions,
        BoardOptions,
        BookOptions,
        ImageOptions,
        ImagesOptions,
        ReadOptions,
        ScenariosOptions,
        SheetOptions,
        ThumbnailsOptions,
        WorksheetOptions,
    )
else:

    def __getattr__(name: str) -> object:
        """The keywords' types are slow to make, and only annotations need them."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import _options

        return getattr(_options, name)


__all__ = [
    "AnimateOptions",
    "AnimationsOptions",
    "BatchError",
    "BoardOptions",
    "BookOptions",
    "Error",
    "GameInfo",
    "ImageOptions",
    "ImagesOptions",
    "InputError",
    "Move",
    "OptionError",
    "Picture",
    "ReadOptions",
    "Row",
    "Rows",
    "ScenariosOptions",
    "SheetOptions",
    "ThumbnailsOptions",
    "Timeout",
    "WorksheetOptions",
    "__version__",
    "animate",
    "animations",
    "board",
    "book",
    "image",
    "images",
    "read",
    "scenarios",
    "sheet",
    "svg",
    "thumbnails",
    "worksheet",
]

"""What can go wrong. Every error survives pickling, and so the way back from a worker process."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._results import Rows


class Error(Exception):
    """Any failure, such as a file that cannot be written or an engine that died."""


class InputError(Error):
    """The source cannot be read, or has a fault."""

    line: int | None = None
    """From 1; None if the fault has no place, as with a missing file."""
    column: int | None = None
    """In characters, from 1."""


class OptionError(Error):
    """A keyword has a bad value, or asks for what this game cannot give."""


class Timeout(Error, TimeoutError):
    """A call took longer than its `timeout`."""


class BatchError(InputError):
    """Some items of a batch failed, and all others were made. The place is that of the first failure."""

    errors: list[InputError]
    """One for each item that failed."""
    rows: Rows
    """The files that were made."""

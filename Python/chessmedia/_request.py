"""One chessmedia_request, and its results as Python's values."""

from __future__ import annotations

import ctypes
import time
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from ._errors import Error, InputError, OptionError, Timeout
from ._keywords import KEYWORDS
from ._library import BAD_INPUT, BAD_OPTION, CError, CResult, library
from ._results import Picture
from ._sources import is_board, passed_over, request_maker
from ._threads import Overdue, interruptibly, workshop
from ._values import assignments, seconds, with_keywords

if TYPE_CHECKING:
    from ._sources import Source

_SUFFIXES = tuple(
    f".{suffix}" for suffix in "pgn csv tsv epd fen txt json ndjson jsonl gz bz2 xz zst zip tar".split()
)

# With these, one board can take longer than Ctrl-C should wait.
_SLOW = ("engine", "effort", "max_bytes", "canvas", "ply")


class Answer(NamedTuple):
    """A copy of a chessmedia_result."""

    error: Error | None
    content: bytes
    media_type: str
    alt_text: str
    width: int
    height: int
    notices: list[str]
    failures: list[InputError]


class Request:
    """It is freed with its last reference, which a thread that Ctrl-C or a timeout left behind may hold."""

    _handle: int | None = None

    def __init__(
        self, call: str, source: Source, options: Mapping[str, object], board: str | None = None
    ) -> None:
        """`board` has the words of pgn2gif_request_set_board."""
        began = time.monotonic()
        self._call = call
        self._source = source
        self._timeout = seconds(options.get("timeout"))
        is_one_board = board is not None or call == "image" and is_board(source)
        self._is_brief = is_one_board and self._timeout is None and _is_plain(options)
        # Whatever could run the program's own code, which may fork, is done before the visit.
        texts = list(assignments(call, options))
        self.fault = passed_over(source)
        if self.fault and call != "read" and not options.get("lenient"):
            raise InputError(f"{self.fault}; lenient=True draws what it has")
        make = request_maker(source)
        with workshop.visit():
            self._handle = make()
            library.chessmedia_request_use_keywords(self._handle)
            for name, text in texts:
                library.chessmedia_request_set(self._handle, name, text)
            if board is not None:
                library.pgn2gif_request_set_board(self._handle, board.encode())
        self._spent = time.monotonic() - began

    # The function is bound early, since a module's names may be gone when the interpreter ends.
    def __del__(self, free: Callable[[int | None], None] = library.chessmedia_request_free) -> None:
        free(self._handle)

    def run(self, call: Callable[[int | None], ctypes._Pointer[CResult]]) -> Answer:
        """Hands the request to one of the library's functions."""

        def work() -> Answer:
            with workshop.visit():
                result = call(self._handle)
                try:
                    return self._answer(result.contents)
                finally:
                    library.chessmedia_result_free(result)

        if self._is_brief:
            return work()
        began = time.monotonic()
        left = None if self._timeout is None else self._timeout - self._spent
        try:
            return interruptibly(work, lambda: library.chessmedia_request_cancel(self._handle), left)
        except Overdue:
            raise Timeout(f"{self._call}() took longer than timeout={self._timeout:g}") from None
        finally:
            self._spent += time.monotonic() - began

    def draw(self, function: str, *more: bytes | None) -> Picture:
        """Hands the request to one of the library's functions that take a renderer."""

        def call(handle: int | None) -> ctypes._Pointer[CResult]:
            with workshop.renderer() as renderer:
                result: ctypes._Pointer[CResult] = getattr(library, f"chessmedia_{function}")(
                    renderer, handle, *more
                )
                return result

        answer = self.run(call)
        if answer.error:
            raise answer.error
        picture = Picture(answer.content)
        picture.media_type = answer.media_type
        picture.alt_text = answer.alt_text
        picture.notices = answer.notices
        picture.width = answer.width
        picture.height = answer.height
        return picture

    def _answer(self, result: CResult) -> Answer:
        return Answer(
            error=self._error(result.error.contents) if result.error else None,
            content=result.bytes[: result.size],
            media_type=(result.media_type or b"").decode(),
            alt_text=(result.alt_text or b"").decode(),
            width=result.width,
            height=result.height,
            notices=([self.fault] if self.fault else [])
            + [with_keywords(notice.decode()) for notice in result.notices[: result.notice_count]],
            failures=[self._input_error(failure) for failure in result.failures[: result.failure_count]],
        )

    def _error(self, error: CError) -> Error:
        if error.kind == BAD_INPUT:
            return self._input_error(error)
        return (OptionError if error.kind == BAD_OPTION else Error)(error.message.decode())

    def _input_error(self, error: CError) -> InputError:
        message = with_keywords(error.message.decode())
        if isinstance(self._source, str) and self._source.endswith(_SUFFIXES):
            message += "; a str is the text itself, so give a file as a Path"
        made = InputError(message)
        made.line = error.line or None
        made.column = error.column or None
        return made


def _is_plain(options: Mapping[str, object]) -> bool:
    """Whether a still takes so little time that a thread to wait for it would be a good part of that."""
    size = options.get("size") or 0
    is_small = isinstance(size, int) and size <= 1024
    return is_small and options.get("format") in (None, "png", "svg") and options.keys().isdisjoint(_SLOW)


def document_keywords(*functions: Callable[..., object]) -> None:
    for function in functions:
        lines = [
            f"    {name}: {row.help}\n" for name, row in KEYWORDS.items() if function.__name__ in row.calls
        ]
        # Python keeps a docstring's indentation before 3.13.
        text = (function.__doc__ or "").replace("\n    ", "\n")
        function.__doc__ = f"{text}\nKeywords:\n{''.join(lines)}"

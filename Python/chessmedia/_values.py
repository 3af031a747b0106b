"""Turns keywords and Python's values into options and their text. The library checks that text."""

import math
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ._errors import OptionError
from ._heat import heat_table
from ._keywords import KEYWORDS, Keyword
from ._markings import markings
from ._squares import NAMES, is_null_move, is_number, square, stroke

# A game's fault is worded where options are unknown, so its advice ends in a flag.
_ADVISED_FLAG = re.compile(r"\b(needs?) --([a-z-]+)(?=;|$)")


def assignments(call: str, options: Mapping[str, object]) -> Iterator[tuple[bytes, bytes]]:
    """The name and the text of each of the library's options. None leaves a keyword at its default."""
    for name, given in options.items():
        keyword = KEYWORDS.get(name)
        if keyword is None or call not in keyword.calls:
            raise TypeError(f"{call}() got an unexpected keyword argument {name!r}{_hint(call, name)}")
        if given is None or name == "timeout":
            continue
        texts: Iterable[tuple[str, str]]
        if keyword.repeats and keyword.kind in ("square", "move"):
            texts = markings(name, given, are_strokes=keyword.kind == "move")
        elif is_null_move(given):
            continue
        else:
            texts = [
                (name, _text(name, keyword, value))
                for value in (_each(given) if keyword.repeats else [given])
            ]
        for option, text in texts:
            yield option.rstrip("_").replace("_", "-").encode(), _encoded(name, text)


def seconds(timeout: Any) -> float | None:
    if timeout is None:
        return None
    try:
        number = math.nan if isinstance(timeout, bool) else float(timeout)
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if math.isnan(number):
        raise OptionError(f"timeout takes a number of seconds, not {timeout!r:.60}")
    return number


def with_keywords(message: str) -> str:
    """A message of the library, with the flags that it advises spelled as keywords."""

    def keyword(found: re.Match[str]) -> str:
        name = found[2].replace("-", "_")
        if name not in KEYWORDS:
            return found[0]
        return f"{found[1]} {name}{'=True' if KEYWORDS[name].kind == 'switch' else ''}"

    return _ADVISED_FLAG.sub(keyword, message)


def _hint(call: str, name: str) -> str:
    import difflib

    if name in KEYWORDS:
        return f"; it is for {', '.join(f'{other}()' for other in KEYWORDS[name].calls)}"
    known = [other for other, keyword in KEYWORDS.items() if call in keyword.calls]
    return "".join(f"; did you mean {other!r}?" for other in difflib.get_close_matches(name, known, n=1))


def _each(given: object) -> Iterable[object]:
    if isinstance(given, Mapping):
        return [f"{name}={value}" for name, value in given.items()]
    return given if isinstance(given, Iterable) and not isinstance(given, str | bytes) else [given]


def _text(name: str, keyword: Keyword, value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        # python-chess's colours are booleans.
        words = ("black", "white") if keyword.kind == "side" else ("false", "true")
        return words[value]
    if isinstance(value, os.PathLike):
        # With a slash, a folder cannot pass for a built-in name, nor a program for one on the PATH.
        return os.path.join(".", os.fsdecode(value))
    if keyword.kind == "square" and is_number(value):
        return NAMES[square(name, value)]
    if keyword.kind == "move" and (move := stroke(name, value)):
        return NAMES[move[0]] + NAMES[move[1]]
    if keyword.kind == "table":
        return heat_table(value)
    if (
        keyword.separator
        and isinstance(value, tuple | list)
        and (len(value) == 2 or keyword.separator == ",")
    ):
        return keyword.separator.join("" if part is None else str(part) for part in value)
    if isinstance(value, Iterable):
        raise OptionError(f"{name} takes one value, not a {type(value).__name__}")
    return str(value)


def _encoded(name: str, text: str) -> bytes:
    if "\0" in text:
        raise OptionError(f"{name} cannot hold a NUL character")
    try:
        # The bytes of a file's name that are no UTF-8 come back as they were.
        return text.encode(errors="surrogateescape")
    except UnicodeEncodeError:
        raise OptionError(f"{name} takes text that UTF-8 can hold, not {text!r}") from None

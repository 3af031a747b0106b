"""Writes chessmedia's _keywords.py and _options.py from the option table of the built library."""

import ctypes
import json
import keyword
import re
from pathlib import Path
from typing import TypedDict

KEYWORDS_HEAD = '''\
"""How each keyword is read. Generated from the library's option table when the wheel is built."""

from typing import Literal, NamedTuple


class Keyword(NamedTuple):
    calls: tuple[str, ...]
    repeats: bool
    kind: Literal["switch", "side", "square", "move", "table"] | None
    """What Python's and python-chess's values can stand for."""
    separator: str | None
    """What joins the parts of a tuple."""
    help: str

'''

TYPES_HEAD = '''\
"""The keywords' types. Generated from the library's option table when the wheel is built."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal, TypedDict

if TYPE_CHECKING:
    import chess

    from ._board import ArrowLike
'''

PAIR = "tuple[int, int]"
STROKE = "chess.Move | ArrowLike | tuple[int, int] | tuple[str, str]"
PATH = "os.PathLike[str]"
# The Python types for each word that stands for a value in the help. Any other is a str.
TYPES = {
    "N": "int",
    "MS": "int",
    "PLY": "int",
    "SEED": "int",
    "0-3": "int",
    "S": "float",
    "X": "float",
    "A-B": "int | tuple[int | None, int | None]",
    "WxH": PAIR,
    "COLSxROWS": PAIR,
    "I/N": PAIR,
    "PATH": PATH,
    "FILE": PATH,
    "DIR": PATH,
    "SIDE": "bool",
    "SIGN": "int",
    "LOW:HIGH": "tuple[float, float]",
    "A,B": "list[str] | tuple[str, ...]",
    "e2": "int",
    "e4": "int | Iterable[int]",
    "SQUARES": "int | Iterable[int]",
    "e2e4": STROKE,
    "a1h8": STROKE,
    "TABLE": "Iterable[Any]",
}
KINDS = {
    "SIDE": "side",
    "e2": "square",
    "e4": "square",
    "SQUARES": "square",
    "SQUARES:SHAPE": "square",
    "e2e4": "move",
    "a1h8": "move",
    "TABLE": "table",
}
SEPARATORS = {"A-B": "-", "WxH": "x", "COLSxROWS": "x", "I/N": "/", "LOW:HIGH": ":", "A,B": ","}
# board() takes these by name, with more types than image() does.
BOARDS_OWN = ("orientation", "fill", "size", "colors", "format")


class Option(TypedDict):
    """A row of chessmedia_options()."""

    name: str
    value: str | None
    repeats: bool
    help: str
    choices: list[str]
    calls: list[str]


def write(library: Path, package: Path) -> None:
    table = ctypes.CDLL(str(library)).chessmedia_options
    table.restype = ctypes.c_char_p
    parsed = json.loads(table())
    options = with_pythons_own(parsed["options"])
    (package / "_keywords.py").write_text(keywords_module(options, parsed["formats"]), "utf-8")
    (package / "_options.py").write_text(types_module(options), "utf-8")


def with_pythons_own(options: list[Option]) -> list[Option]:
    """Adds what the package does itself: board(), a heat map from values, and the timeout."""
    rows = [option.copy() for option in options]
    for row in rows:
        if "image" in row["calls"]:
            row["calls"] = [*row["calls"], "board"]
        if row["name"] == "heat":
            row["value"] = "TABLE|FILE"
            row["help"] += "; also 64 values from a1 to h8, a mapping, an array or a data frame"
    help = "raise Timeout after so many seconds"
    return [
        *rows,
        Option(name="timeout", value="S", repeats=False, help=help, choices=[], calls=_calls(rows)),
    ]


def keywords_module(options: list[Option], media_types: dict[str, str]) -> str:
    lines = [KEYWORDS_HEAD, "KEYWORDS: dict[str, Keyword] = {"]
    for option in options:
        fields = (
            tuple(option["calls"]),
            option["repeats"],
            _first(KINDS, option) if option["value"] else "switch",
            None if option["repeats"] else _first(SEPARATORS, option),
            _help(option),
        )
        lines.append(f"    {_name(option['name'])!r}: Keyword{fields!r},")
    lines.append(f"}}\n\nMEDIA_TYPES: dict[str, str] = {media_types!r}\n")
    return "\n".join(lines)


def types_module(options: list[Option]) -> str:
    lines = [TYPES_HEAD]
    for call in _calls(options):
        lines.append(f"\nclass {call.title()}Options(TypedDict, total=False):")
        lines.append(f'    """The keywords of {call}()."""\n')
        for option in options:
            if call in option["calls"] and not (call == "board" and option["name"] in BOARDS_OWN):
                lines.append(f"    {_name(option['name'])}: {_annotation(option)} | None")
                lines.append(f"    {_help(option)!r}")
        lines.append("")
    return "\n".join(lines)


def _calls(options: list[Option]) -> list[str]:
    return list(dict.fromkeys(call for option in options for call in option["calls"]))


def _name(option: str) -> str:
    """A word of Python's own, such as `from`, gets an underscore after it."""
    name = option.replace("-", "_")
    return name + "_" if keyword.iskeyword(name) else name


def _forms(option: Option) -> list[str]:
    """The alternatives in "N|A-B|all", without optional parts such as "[:STYLE]"."""
    return (option["value"] or "").partition("[")[0].split("|")


def _first(table: dict[str, str], option: Option) -> str | None:
    return next((table[form] for form in _forms(option) if form in table), None)


def _annotation(option: Option) -> str:
    if option["value"] is None:
        return "bool"
    # Every option takes its text, as in max_bytes="8M". Literals let an editor offer the choices.
    parts = [f"Literal{option['choices']!r}"] if option["choices"] else []
    parts += [part for form in _forms(option) if form in TYPES for part in TYPES[form].split(" | ", 1)]
    one = " | ".join(dict.fromkeys([*parts, "str"]))
    if not option["repeats"]:
        return one
    mapping = " | Mapping[str, str]" if "=" in option["value"] else ""
    return f"{one} | Iterable[{one}]" + (" | Mapping[Any, Any]" if _first(KINDS, option) else mapping)


def _help(option: Option) -> str:
    text = re.sub(r"--([a-z][a-z-]*)", lambda found: _name(found[1]), option["help"])
    # No function takes its format from a file's name.
    text = text.replace("; by default the output's extension decides", "")
    unnamed = [choice for choice in option["choices"] if choice not in text]
    if unnamed and not set(unnamed) <= set(_forms(option)):
        text += f"; choices: {', '.join(option['choices'])}"
    return f"{option['value']}: {text}" if option["value"] else text

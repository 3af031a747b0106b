"""Colours as an SVG may spell them, in the forms that the library reads."""

import colorsys
import re
from functools import lru_cache

from ._errors import OptionError

INVISIBLE = "#00000000"

_PLAIN = re.compile(r"#(?:[0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})|[a-z]+")
_SHORT_WITH_ALPHA = re.compile(r"#[0-9a-f]{4}")
_FUNCTION = re.compile(r"(rgb|hsl)a?\((.*)\)")
_ARGUMENT = re.compile(r"([+-]?(?:\d{1,9}(?:\.\d*)?|\.\d+)(?:e-\d+)?)(%|deg)?")


def css_color(keyword: str, value: object) -> str:
    """A name, which the library looks up, or hex digits."""
    color = _read(value) if isinstance(value, str) else None
    if color is None:
        raise OptionError(
            f"{keyword} takes a colour such as #ffce9e, #15781b80 or a CSS name, not {value!r:.60}"
        )
    return color


@lru_cache(maxsize=256)
def _read(value: str) -> str | None:
    text = value.strip().lower()
    if text in ("none", "transparent"):
        return INVISIBLE
    if _PLAIN.fullmatch(text):
        return text
    if _SHORT_WITH_ALPHA.fullmatch(text):
        return "#" + "".join(digit * 2 for digit in text[1:])
    call = _FUNCTION.fullmatch(text)
    return _evaluate(call[1], re.split(r"[\s,/]+", call[2].strip())) if call else None


def _evaluate(function: str, words: list[str]) -> str | None:
    arguments = [found for word in words if (found := _ARGUMENT.fullmatch(word))]
    if len(arguments) != len(words) or len(words) not in (3, 4):
        return None
    wholes = (255, 255, 255, 1) if function == "rgb" else (360, 100, 100, 1)
    shares = [
        float(found[1]) / (100 if found[2] == "%" else whole)
        for found, whole in zip(arguments, wholes, strict=False)
    ]
    if function == "hsl":
        shares[:3] = colorsys.hls_to_rgb(shares[0] % 1, _clamped(shares[2]), _clamped(shares[1]))
    return "#" + "".join(f"{round(_clamped(share) * 255):02x}" for share in shares)


def _clamped(share: float) -> float:
    return min(max(share, 0), 1)

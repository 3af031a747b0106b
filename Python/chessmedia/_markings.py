"""Squares, moves, arrows and mappings as the text of the options that draw on the board."""

from collections.abc import Iterable, Iterator, Mapping

from ._colors import css_color
from ._errors import OptionError
from ._squares import NAMES, is_null_move, is_number, square, stroke


def markings(name: str, given: object, *, are_strokes: bool) -> Iterator[tuple[str, str]]:
    """The keyword and the text of each. As in python-chess, an arrow to its own square is a circle."""
    for place, look in _entries(name, given, are_strokes):
        keyword, text = name, place
        if not isinstance(place, str) and are_strokes:
            found = stroke(name, place)
            if found is None:
                raise OptionError(f"{name} takes moves, Arrows or pairs of squares, not {place!r:.60}")
            tail, head, color = found
            if is_null_move(place):
                continue
            if tail == head and name == "arrow":
                keyword, text = "mark", NAMES[tail]
            else:
                text = NAMES[tail] + NAMES[head]
            if look is None and color is not None:
                look = css_color(name, color)
        elif not isinstance(place, str):
            members = place if isinstance(place, Iterable) else [place]
            text = ",".join(NAMES[square(name, member)] for member in members)
            if not text:
                continue
        fields = () if look is None else look if isinstance(look, tuple | list) else (look,)
        yield keyword, ":".join(map(str, (text, *fields)))


def _entries(name: str, given: object, are_strokes: bool) -> Iterable[tuple[object, object]]:
    """Where each marking lies, and how it looks or None."""
    if isinstance(given, Mapping):
        return given.items()
    if (
        isinstance(given, str | bytes)
        or not isinstance(given, Iterable)
        or are_strokes
        and stroke(name, given)
    ):
        return [(given, None)]
    places = list(given)
    # Squares that come together are one region, which matters to an outline.
    is_region = not are_strokes and all(map(is_number, places))
    return [(places, None)] if is_region else [(place, None) for place in places]

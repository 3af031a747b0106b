"""What can be drawn, as the library takes it. python-chess is touched only if the program has imported it."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Callable, Mapping
from functools import cache
from typing import TYPE_CHECKING

from ._errors import InputError
from ._library import library
from ._squares import NAMES

if TYPE_CHECKING:
    from typing import TypeAlias

    import chess
    import chess.pgn

    Source: TypeAlias = (
        str
        | bytes
        | bytearray
        | memoryview
        | os.PathLike[str]
        | Mapping[str, object]
        | chess.pgn.GameNode
        | chess.BaseBoard
    )

_GIVEAWAYS = ("antichess", "giveaway", "suicide")


def passed_over(source: Source) -> str | None:
    """What python-chess could not read of a game. It does not raise, but stops and keeps the fault."""
    errors = getattr(source, "errors", None) if _is_game(source) else None
    return f"python-chess could not read all of this game: {errors[0]}" if errors else None


def _is_game(source: object) -> bool:
    return "chess.pgn" in sys.modules and isinstance(source, sys.modules["chess.pgn"].Game)


def is_board(source: object) -> bool:
    return "chess" in sys.modules and isinstance(source, sys.modules["chess"].BaseBoard)


def placement(board: chess.BaseBoard | None) -> str:
    """The first field of a FEN. python-chess takes several times as long to write it."""
    if board is None:
        return "8/8/8/8/8/8/8/8"
    if not is_board(board):
        raise TypeError(f"a board is a chess.BaseBoard or None, not {type(board).__name__}")
    cells = ["1"] * 64
    white = board.occupied_co[True]
    masks = (board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings)
    for letters, mask in zip(("pP", "nN", "bB", "rR", "qQ", "kK"), masks, strict=True):
        while mask:
            number = mask.bit_length() - 1
            cells[number] = letters[white >> number & 1]
            mask ^= 1 << number
    text = "/".join(["".join(cells[start : start + 8]) for start in range(56, -8, -8)])
    for count in range(8, 1, -1):
        text = text.replace("1" * count, str(count))
    return text


def request_maker(source: Source) -> Callable[[], int]:
    """The call of the library that makes a chessmedia_request for a source."""
    if isinstance(source, os.PathLike):
        path = os.fsencode(source)
        if b"\0" in path:
            raise InputError(f"{source!r} is no file's name")
        return lambda: library.chessmedia_request_of_file(path)
    if isinstance(source, bytes | bytearray | memoryview):
        content = bytes(source)
        return lambda: library.chessmedia_request_of_bytes(content, len(content))
    if isinstance(source, Mapping):
        # A site's answer. Its client may have turned times into objects.
        source = json.dumps(dict(source), default=str)
    text = (source if isinstance(source, str) else _pgn(source)).encode(errors="replace")
    return lambda: library.chessmedia_request_of_text(text, len(text))


def _pgn(source: chess.pgn.GameNode | chess.BaseBoard) -> str:
    if "chess.pgn" in sys.modules:
        import chess.pgn

        if isinstance(source, chess.pgn.Game):
            return _game(source)
        if isinstance(source, chess.pgn.GameNode):
            return _moves(source.board())
    if "chess" in sys.modules:
        import chess

        if isinstance(source, chess.Board):
            return _moves(source)
        if isinstance(source, chess.BaseBoard):
            return placement(source)
    raise TypeError(
        f"a source is a str, bytes, a path, a dict, a game or a board, not {type(source).__name__}"
    )


def _game(game: chess.pgn.Game) -> str:
    import copy

    sent = copy.copy(game)
    sent.headers = game.headers.copy()
    if game.errors:
        # The result is that of moves which are missing.
        sent.headers["Result"] = "*"
        sent.headers.pop("Termination", None)
    if "Variant" in game.headers:
        try:
            start = game.board()
        except ValueError:
            return str(sent)
        # python-chess leaves out what it takes for the variant's start, such as Chess960's position 518.
        if start.chess960 or start.castling_rights and start.uci_variant in _GIVEAWAYS:
            sent.headers["FEN"] = start.fen()
        if start.uci_variant == "antichess":
            sent.headers["Variant"] = _variant(start)
    return str(sent)


def _variant(start: chess.Board) -> str:
    if start.uci_variant == "antichess" and start.castling_rights:
        return "Giveaway"
    return "Chess960" if start.chess960 and start.uci_variant == "chess" else start.aliases[0]


def position(board: chess.Board) -> str:
    """A board without its history."""
    return f'[Variant "{_variant(board)}"]\n[FEN "{board.fen()}"]\n\n*'


def _moves(board: chess.Board) -> str:
    """A board's history. Moves are written as squares, since SAN would take longer than the picture."""
    root = board.root()
    if not _follows_from(root, board):
        return position(board)
    moves = " ".join(
        [
            move.uci()
            if move.promotion or move.from_square == move.to_square
            else NAMES[move.from_square] + NAMES[move.to_square]
            for move in board.move_stack
        ]
    )
    # Writing the FEN would be a tenth of a small picture's time.
    if root.uci_variant == "chess" and not root.chess960 and root == _usual_start():
        return f'[Variant "Standard"]\n\n{moves} *'
    return f'[Variant "{_variant(root)}"]\n[FEN "{root.fen()}"]\n\n{moves} *'


@cache
def _usual_start() -> chess.Board:
    import chess

    return chess.Board()


def _follows_from(root: chess.Board, board: chess.Board) -> bool:
    """A program may set the turn, the castling rights or the pockets, and the move stack stays as it was."""
    if not board.move_stack:
        return True
    if (root.turn == board.turn) != (len(board.move_stack) % 2 == 0):
        return False
    again = board.copy(stack=1)
    again.push(again.pop())
    same = ("turn", "castling_rights", "ep_square", "occupied")
    pockets = [str(getattr(one, "pockets", "")) for one in (again, board)]
    return all(getattr(again, name) == getattr(board, name) for name in same) and pockets[0] == pockets[1]

"""The same work as pgn2gif's, done by other tools. Each function returns the bytes that it made."""

import io
import json
import urllib.request
from pathlib import Path
from typing import Any

import cairosvg
import chess
import chess.pgn
import chess.svg
import fentoboardimage
import gifpgn


def gifpgn_game(game: chess.pgn.Game) -> int:
    maker = gifpgn.CreateGifFromPGN(game)
    maker.board_size = 720
    maker.add_headers(height=60)
    return len(maker.generate().getvalue())


def lila_game(game: chess.pgn.Game, url: str) -> int:
    frames = [{"fen": game.board().fen()}] + [
        {"fen": node.board().fen(), "lastMove": node.move.uci(), "check": node.board().is_check()}
        for node in game.mainline()
    ]
    body = {"white": game.headers["White"], "black": game.headers["Black"], "delay": 100, "frames": frames}
    request = urllib.request.Request(
        url.rstrip("/") + "/game.gif", json.dumps(body).encode(), {"Content-Type": "application/json"}
    )
    with urllib.request.urlopen(request, timeout=60) as reply:
        return len(reply.read())


def cairosvg_thumbnail(fen: str) -> int:
    return len(cairosvg.svg2png(chess.svg.board(chess.Board(fen), size=256, coordinates=False)))


def cairosvg_board(board: chess.Board) -> int:
    return len(cairosvg.svg2png(chess.svg.board(board, size=256, lastmove=board.peek())))


def fentoboardimage_pieces(folder: Path) -> Any:
    """It ships no pieces, so it gets python-chess's."""
    for symbol in "PNBRQKpnbrqk":
        piece = chess.Piece.from_symbol(symbol)
        path = folder / chess.COLOR_NAMES[piece.color] / f"{chess.piece_name(piece.piece_type).title()}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(cairosvg.svg2png(chess.svg.piece(piece, size=32)))
    return fentoboardimage.load_pieces_folder(str(folder))


def fentoboardimage_thumbnail(fen: str, pieces: Any) -> int:
    image = fentoboardimage.fen_to_image(
        fen=fen, square_length=32, piece_set=pieces, dark_color="#b58863", light_color="#f0d9b5"
    )
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.tell()

"""The picture for a chat bot's reply. Usage: chat_reply.py MESSAGE FOLDER

`reply` knows no chat service. Hand its text and attachment to yours, as in discord.py:

    await channel.send(answer.text, file=discord.File(io.BytesIO(answer.picture), answer.name))
"""

import asyncio
import sys
from pathlib import Path
from typing import NamedTuple

import chessmedia


class Reply(NamedTuple):
    text: str
    picture: chessmedia.Picture | None = None
    name: str = ""


def draw(message: str) -> Reply:
    """Moves become an animation that fits Discord's limit, and a FEN becomes a still."""
    # A str is always the text itself, so a message cannot name a file.
    try:
        if next(chessmedia.read(message))["plies"] == 0:
            still = chessmedia.image(message, size=480, orientation="turn")
            return Reply(still.alt_text, still, "position.png")
        animation = chessmedia.animate(message, size=480, preset="discord")
        return Reply(animation.alt_text, animation, "game.gif")
    except chessmedia.Error as error:
        return Reply(f"I cannot draw that: {error}")


async def reply(message: str) -> Reply:
    """Drawing lets go of the GIL, so the bot stays awake meanwhile."""
    return await asyncio.to_thread(draw, message)


if __name__ == "__main__":
    answer = asyncio.run(reply(sys.argv[1]))
    print(answer.text)
    if answer.picture:
        answer.picture.save(Path(sys.argv[2], answer.name))

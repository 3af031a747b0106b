"""A heat map of where pieces are taken, from a data frame. Usage: frame_heat_map.py GAMES.pgn OUTPUT.png"""

import sys
from pathlib import Path

import chessmedia
import pandas

games = chessmedia.read(Path(sys.argv[1]), tree=True)
moves = pandas.DataFrame([move for game in games for move in game["moves"] if move["depth"] == 0])

# The square of a capture follows its x.
captures = moves["san"].str.extract("x(?P<file>[a-h])(?P<rank>[1-8])").dropna()

# Files and ranks that label a frame say where its values go. So does a series' index of squares.
counts = pandas.crosstab(captures["rank"], captures["file"])
counts = counts.reindex(index=list("87654321"), columns=list("abcdefgh"), fill_value=0)
picture = chessmedia.board(
    heat=counts, size=600, show="values", caption=f"Where {len(captures)} pieces were taken"
)
picture.save(sys.argv[2])
print(picture.alt_text)

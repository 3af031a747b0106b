"""Thumbnails from a data frame's rows. Usage: frame_thumbnails.py PUZZLES.csv FOLDER"""

import sys

import chessmedia
import pandas

puzzles = pandas.read_csv(sys.argv[1], dtype={"PuzzleId": str})
easy = puzzles[puzzles["Rating"] < 1000].reset_index(drop=True)

# Any table with a FEN column will do. One call draws all of its rows, on all cores.
rows = chessmedia.thumbnails(easy.to_csv(index=False), sys.argv[2], size=200, theme="green")

# The rows come back in the same order.
easy = easy.join(pandas.DataFrame(rows)[["file", "solution", "alt"]])
print(easy[["PuzzleId", "file", "solution"]].to_csv(index=False), end="")

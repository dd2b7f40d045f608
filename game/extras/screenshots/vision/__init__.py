"""Seeing a board with no knowledge of its game. All rests on one fact: every tile has a twin.

`search` runs these steps in turn:

1. `landmarks` finds spots that occur twice, and `pitch` and `phase` the `lattice` that they fit.
2. `cells` cuts the picture along it, and `survey` takes a first look for tiles.
3. `likeness` and `see_through` compare faces, and `kinds` groups them.
4. `sorting` adds the `unmatched_tiles` and `highlights_and_blanks`, and marks `doubts`.
5. `plausibility` turns down what repeats but is no board.
"""

"""The rules of the special tiles, written as plainly as possible, on words. For comparison."""

import random
import re
from functools import cache

from game.engine import SHIFTS, Board, Rules
from game.engine.shifts import passes_of


def _kind(word):
    return int(re.match(r"\d+", word)[0]) if word[0].isdigit() else {".": 0}.get(word, -1)


def moves(cells, rules):
    if any(word.endswith("b0") for row in cells for word in row):
        return []
    bare = Board([[_kind(word) for word in row] for row in cells], rules)
    return [m for m in bare.moves() if not any(cells[r - 1][c - 1][-1] in "il" for r, c in m)]


def after(cells, rules, move):
    words = {(r, c): word for r, row in enumerate(cells, 1) for c, word in enumerate(row, 1)}
    for cell in move:
        words[cell] = words[cell].partition(">")[2] or "."
    has_key = any(word.endswith("k") for word in words.values())
    for (r, c), word in words.items():
        if any(abs(r - row) + abs(c - column) == 1 for row, column in move):
            word = "." if word == "%" else word.rstrip("ih")
        word = word if has_key else word.rstrip("l")
        words[r, c] = re.sub(r"b(\d+)", lambda fuse: f"b{int(fuse[1]) - 1}", word)
    fixed = frozenset(cell for cell, word in words.items() if word in "X%")
    for tracks, _ in passes_of(rules.shift, len(cells), len(cells[0]), fixed):
        for track in tracks:
            in_order = sorted((words[cell] for cell in track), key=lambda word: word == ".")
            words.update(zip(track, in_order, strict=True))
    return tuple(tuple(words[r, c] for c, _ in enumerate(row, 1)) for r, row in enumerate(cells, 1))


@cache
def can_be_won(cells, rules):
    if not any(word[0].isdigit() for row in cells for word in row):
        return True
    return any(can_be_won(after(cells, rules, move), rules) for move in moves(cells, rules))


def random_board(seed, rows=4, columns=4):
    """Any rules and any special tiles, with even counts and no promise of a win."""
    rng = random.Random(seed)
    shapes = ["{}"] * 14 + ["{}i", "{}k", "{}l", "{}h", "{}>{}", "{}>{}>{}", "%", "X", ".", "."]
    words = rng.choices([*shapes, f"{{}}b{rng.randint(1, 6)}"], k=rows * columns - 1)
    words.append("{}" if "".join(words).count("{") % 2 else ".")
    kinds = [tile // 2 % 4 + 1 for tile in range("".join(words).count("{"))]
    words = " ".join(words).format(*rng.sample(kinds, len(kinds))).split()
    shift = rng.choice(["none", rng.choice(SHIFTS)])
    rules = Rules(shift=shift, turns=rng.choice([1, 2, 2, 3]), outside=rng.random() < 0.8)
    return Board.from_cells([words[r * columns : (r + 1) * columns] for r in range(rows)], rules)
